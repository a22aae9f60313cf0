import { Icon } from "./Icon";

/** A wide link to a game that waits to be played. */
export function OnwardTile({ href, title, note }: { href: string; title: string; note: string }) {
  return (
    <a class="card tile resume" href={href}>
      <b>{title}</b> <small class="muted">{note}</small>
      <Icon name="next" />
    </a>
  );
}
