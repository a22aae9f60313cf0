import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { href, type RouteTo } from "../../ui/routes";

let lastFollowed = "";

/** A link to a second try. On the way back it takes the focus, and so keeps the player's place. */
export function RetryLink(props: {
  to: Omit<RouteTo<"retry">, "screen">;
  class: string;
  children: ComponentChildren;
}) {
  const address = href({ ...props.to, screen: "retry" });
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (lastFollowed !== address) return;
    lastFollowed = "";
    link.current?.focus({ preventScroll: true });
    link.current?.scrollIntoView({ block: "center" });
  }, []);
  const follow = (): void => {
    lastFollowed = address;
  };
  return (
    <a ref={link} class={props.class} href={address} onClick={follow}>
      {props.children}
    </a>
  );
}
