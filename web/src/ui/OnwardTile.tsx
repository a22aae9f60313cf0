import { Icon } from "./Icon";
import { href, type Route } from "./routes";

/** A wide link to a game that waits to be played. */
export function OnwardTile({ to, title, note }: { to: Route; title: string; note: string }) {
  return (
    <a class="card tile resume" href={href(to)}>
      <b>{title}</b> <small class="muted">{note}</small>
      <Icon name="next" />
    </a>
  );
}
