import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { href, type RouteTo } from "../../ui/routes";

type Target = Omit<RouteTo<"retry">, "screen">;

let followed: { to: Target; place?: string } | undefined;

/** The link by which the player left for a second try of this game, until they are back at it. */
export const leftBy = (key: string) => (followed?.to.key === key ? followed : undefined);

/** A link to a second try. On the way back it takes the focus, and so keeps the player's place. */
export function RetryLink(props: {
  to: Target;
  /** Tells two links to one second try apart. */
  place?: string;
  class: string;
  children: ComponentChildren;
}) {
  const { to, place } = props;
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    const left = leftBy(to.key);
    if (left?.to.step !== to.step || left.place !== place) return;
    followed = undefined;
    link.current?.focus({ preventScroll: true });
    link.current?.scrollIntoView({ block: "center" });
  }, []);
  const follow = (): void => {
    followed = { to, place };
  };
  return (
    <a ref={link} class={props.class} href={href({ ...to, screen: "retry" })} onClick={follow}>
      {props.children}
    </a>
  );
}
