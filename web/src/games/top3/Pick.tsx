// A choice on the felt, with what it gives and what it leaves.

import type { ComponentChildren } from "preact";
import type { Offer } from "#generated/games/top3";
import { t } from "../../i18n/sentences";
import type { Controls } from "../shared/controls";
import { MoveButton } from "../shared/MoveButton";
import type { Top3Scene } from "./view";

export interface FeltProps {
  scene: Top3Scene;
  /** A still picture has none. */
  controls?: Controls;
  best?: string;
  flat?: boolean;
}

interface PickProps extends FeltProps {
  move: string;
  name: string;
  shortcut?: string;
  class?: string;
  narrow?: boolean;
  /** What stands in the tag's place while it cannot be chosen. */
  why?: string;
  children: ComponentChildren;
}

/** `narrow` is for six faces in a row. */
function leavesText({ leaves }: Offer, narrow?: boolean): string {
  if (!leaves.length) return t(narrow ? "top3.endsShort" : "top3.ends");
  const faces = leaves.length > 1 ? `${leaves[0]}–${leaves.at(-1)}` : String(leaves[0]);
  return t(narrow ? "top3.leavesShort" : "top3.leaves", { faces });
}

/** It is a button only at the table. */
export function Pick(props: PickProps) {
  const { scene, controls, best, move, name, shortcut, why } = props;
  const offer: Offer | undefined = controls?.behind ? undefined : scene.view.offers[move];
  const facts = offer && { gives: t("top3.gives", offer), leaves: leavesText(offer, props.narrow) };
  const label = facts ? t("top3.choice", { name, ...facts }) : name;
  const open = offer || controls?.behind;
  const kind = `pick ${open ? "open" : "dead"}${best === move ? " best" : ""} ${props.class ?? ""}`;
  const inside = (
    <>
      {props.children}
      {/* A bot chooses too quickly for its tags to be read. */}
      {facts && !controls?.automatic && (
        <span class={offer.leaves.length ? "tag" : "tag final"}>
          {facts.gives} <small>{facts.leaves}</small>
        </span>
      )}
      {!offer && why && <Why text={why} />}
    </>
  );
  return controls ? (
    <MoveButton class={kind} {...{ controls, move, label, shortcut }}>
      {inside}
    </MoveButton>
  ) : (
    <span class={kind} role="img" aria-label={label}>
      {inside}
    </span>
  );
}

export const Why = ({ text }: { text: string }) => (
  <span class="refusal" aria-hidden="true" data-text={text} />
);

export function EndButton({ scene, controls, best, name }: FeltProps & { name: string }) {
  const offer = scene.view.offers.end;
  const kind = best === "end" ? "button best" : "button";
  const inside = (
    <>
      {name} <small>{offer && t("top3.endsWith", offer)}</small>
    </>
  );
  return controls ? (
    <MoveButton controls={controls} move="end" class={kind} shortcut="KeyE">
      {inside}
    </MoveButton>
  ) : (
    <span class={kind}>{inside}</span>
  );
}
