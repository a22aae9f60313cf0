// The dice on the felt: those just rolled and the joker, or with real dice the faces to tap.

import "./felt.css";
import type { ComponentChildren } from "preact";
import { lessons, type Offer } from "#generated/games/top3";
import { t } from "../../i18n/sentences";
import type { Controls } from "../shared/controls";
import { MoveButton } from "../shared/MoveButton";
import { Die } from "./Die";
import { choicesOf, endedRow, moveName, sumText, type Top3Scene } from "./view";

interface FeltProps {
  scene: Top3Scene;
  controls?: Controls;
  best?: string;
}

function prompt({ view, legal }: Top3Scene): string {
  const last = view.kept.at(-1) ?? 0;
  if (!view.rolled.length) return t("top3.prompt.roll", { n: view.dice_left });
  if (legal.includes("end")) return t("top3.prompt.rescue", { last });
  return last ? t("top3.prompt.higher", { last }) : t("top3.prompt.lowest");
}

interface PickProps extends FeltProps {
  move: string;
  face: number;
  joker?: boolean;
  name: string;
  shortcut?: string;
  /** What stands under the die while it cannot be chosen. */
  children?: ComponentChildren;
}

/** A die that can be kept, with what it would give. It is a button only at the table. */
function Pick({ scene, controls, best, move, face, joker, name, shortcut, children }: PickProps) {
  const offer: Offer | undefined = controls?.behind ? undefined : scene.view.offers[move];
  const gives = offer && t("top3.gives", offer);
  const label = [name, gives, offer?.ends && t("top3.ends")].filter(Boolean).join(", ");
  const kind = `pick ${offer || controls?.behind ? "open" : "dead"}${best === move ? " best" : ""}`;
  const inside = (
    <>
      <Die face={face} joker={joker} />
      {offer && (
        <span class="tag">
          {gives} {offer.ends && <small>{t("top3.ends")}</small>}
        </span>
      )}
      {!offer && children}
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

export function Felt(props: FeltProps) {
  const { scene, controls } = props;
  const tumble = controls?.tumble;
  const ended = tumble ? undefined : endedRow(scene);
  const { rolled } = ended ?? scene.view;
  const sum = ended && t("top3.sum", { sum: sumText(ended), n: ended.points });
  const inHand = tumble?.faces ?? Array<number>(ended ? 0 : scene.view.dice_left).fill(0);
  return (
    <div class="felt">
      <p class="prompt">
        {ended ? rolled.length > 0 && sum : !tumble && !controls?.automatic && prompt(scene)}
      </p>
      <div
        class={!tumble ? "dice" : tumble.faces ? "dice tumbling" : "dice shaking"}
        style={{ "--tumble": `${tumble?.milliseconds}ms` }}
      >
        {rolled.map(({ face, move, refusal }, place) =>
          refusal || ended ? (
            <span
              key={place}
              class="pick dead"
              role="img"
              aria-label={refusal ? `${face}: ${t(`top3.refusal.${refusal}`)}` : String(face)}
            >
              <Die face={face} />
            </span>
          ) : (
            <Pick
              key={place}
              {...{ ...props, move, face }}
              name={moveName(move)}
              shortcut={`Digit${face}`}
            />
          ),
        )}
        {!rolled.length &&
          inHand.map((face, place) => (
            <span key={place} class={tumble ? "pick" : "pick blank"}>
              <Die face={face} />
            </span>
          ))}
        {ended && !rolled.length && <b class="sum serif">{sum}</b>}
      </div>
      <Joker {...props} />
    </div>
  );
}

function Joker(props: FeltProps) {
  const { joker } = props.scene.view;
  if (!joker) return null;
  const usable = props.scene.legal.includes("joker");
  const condition = usable ? "usable" : !joker.face ? "unrolled" : (joker.refusal ?? "waiting");
  const face = joker.face ?? 0;
  const title = face ? t("top3.jokerFace", { face }) : t("top3.move.joker");
  return (
    <div class="joker-place">
      <p aria-hidden="true">{t("top3.jokerPlace", joker)}</p>
      <Pick
        {...props}
        move="joker"
        face={face}
        joker
        name={`${title}. ${t(`top3.joker.${condition}`, joker)}`}
        shortcut="KeyJ"
      >
        {condition !== "usable" && condition !== "unrolled" && (
          <span class="why" aria-hidden="true" data-text={t(`top3.jokerTag.${condition}`)} />
        )}
      </Pick>
    </div>
  );
}

/** Each face keeps its place, so that a thumb learns where it is. */
export function RealDiceFelt({ scene, controls }: FeltProps) {
  // Ahead of the table, the player may be in the next row already.
  const legal = controls?.behind ? Object.keys(lessons.choices) : scene.legal;
  const entries = (kind: "keep" | "joker") => {
    const choices = choicesOf({ legal }, kind).filter(({ face }) => face);
    const passed = (choices[0]?.face ?? 1) - 1;
    const joker = kind === "joker";
    return (
      <div class="dice entries">
        {Array.from({ length: passed }, (_, place) => (
          <span key={place} class="pick blank">
            <Die face={0} joker={joker} />
          </span>
        ))}
        {choices.map(({ move, face }) => (
          <Pick
            key={move}
            {...{ scene, controls, move, face, joker }}
            name={moveName(move)}
            shortcut={joker ? undefined : `Digit${face}`}
          />
        ))}
      </div>
    );
  };
  const { joker, kept } = scene.view;
  return (
    <div class="felt real">
      <p class="prompt">{t(kept.length ? "top3.prompt.real" : "top3.prompt.realFirst")}</p>
      {entries("keep")}
      {joker && (
        <p class="prompt small">
          {t(joker.refusal === "used" ? "top3.joker.used" : "top3.prompt.realJoker", joker)}
        </p>
      )}
      {joker && entries("joker")}
    </div>
  );
}
