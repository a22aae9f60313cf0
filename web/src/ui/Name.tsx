import { nameScale } from "../i18n/widths";

/**
 * A person's name keeps its own direction, and a browser's translation leaves it alone. One of very
 * wide letters is set smaller.
 */
export function Name(props: { class?: string; children: string }) {
  const scale = nameScale(props.children);
  return (
    <bdi translate={false} class={props.class}>
      {scale < 1 ? (
        <span style={{ fontSize: `${scale}em` }}>{props.children}</span>
      ) : (
        props.children
      )}
    </bdi>
  );
}
