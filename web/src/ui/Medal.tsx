import "./medal.css";
import type { ComponentChildren } from "preact";
import type { DaysMedal } from "#generated/contract";

/** Each metal has a rim of its own, so that colour alone does not tell them apart. */
export function Medal(props: { medal: DaysMedal["medal"]; children?: ComponentChildren }) {
  return (
    <span class={`medal ${props.medal}`} aria-hidden="true">
      {props.children ?? "★"}
    </span>
  );
}
