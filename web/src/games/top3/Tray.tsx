// The dice on the table: those just rolled, the joker, or with real dice the faces to tap.

import type { ComponentChildren } from "preact";
import { t } from "../../i18n/sentences";
import type { Controls } from "../shared/controls";
import { MoveButton } from "../shared/MoveButton";
import { Die } from "./Die";
import { choicesOf, endedRow, moveName, sumText, type Top3Scene } from "./view";

interface TrayProps {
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

interface PickProps extends Omit<TrayProps, "scene"> {
  move: string;
  kind: string;
  label?: string;
  shortcut?: string;
  children: ComponentChildren;
}

/** A button at the table, and a still picture of one elsewhere. */
function Pick({ controls, best, move, kind, children, ...rest }: PickProps) {
  return controls ? (
    <MoveButton controls={controls} move={move} class={kind} {...rest}>
      {children}
    </MoveButton>
  ) : (
    <span class={best === move ? `${kind} best` : kind}>
      {rest.label && <span class="unseen">{rest.label}</span>}
      {children}
    </span>
  );
}

export function Tray({ scene, controls, best }: TrayProps) {
  const tumble = controls?.tumble;
  const ended = tumble ? undefined : endedRow(scene);
  const { rolled } = ended ?? scene.view;
  const sum = ended && t("top3.sum", { sum: sumText(ended), n: ended.points });
  const waiting = tumble?.faces ?? Array<number>(scene.view.dice_left).fill(0);
  return (
    <div class="tray card">
      <p class={ended ? "sum" : ""}>{ended ? (rolled.length ? sum : "\u00a0") : prompt(scene)}</p>
      <div
        class={tumble ? "dice tumbling" : "dice"}
        style={{ "--tumble": `${tumble?.milliseconds}ms` }}
      >
        {rolled.map(({ face, move, refusal }, place) =>
          refusal ? (
            <span
              key={place}
              class="pick refused"
              role="img"
              aria-label={`${face}: ${t(`top3.refusal.${refusal}`)}`}
            >
              <Die face={face} />
            </span>
          ) : (
            <Pick
              key={place}
              {...{ controls, best }}
              move={move}
              kind="pick open"
              label={moveName(move)}
              shortcut={`Digit${face}`}
            >
              <Die face={face} />
            </Pick>
          ),
        )}
        {!rolled.length &&
          !ended &&
          waiting.map((face, place) => (
            <span key={place} class={face ? "pick" : "pick blank"}>
              <Die face={face} />
            </span>
          ))}
        {ended && !rolled.length && <b class="sum large">{sum}</b>}
      </div>
    </div>
  );
}

export function Joker({ scene, controls, best }: TrayProps) {
  const { joker } = scene.view;
  if (!joker) return null;
  const usable = scene.legal.includes("joker");
  const condition = usable ? "usable" : !joker.face ? "unrolled" : (joker.refusal ?? "waiting");
  return (
    <Pick
      {...{ controls, best }}
      move="joker"
      kind={`joker-card card ${condition}`}
      shortcut="KeyJ"
    >
      <Die face={joker.face ?? 0} joker />
      <span>
        <b>{joker.face ? t("top3.jokerFace", { face: joker.face }) : t("top3.move.joker")}</b>{" "}
        <small class="muted">{t(`top3.joker.${condition}`, joker)}</small>
      </span>
    </Pick>
  );
}

/** Each face keeps its place, so that a thumb learns where it is. */
export function RealDiceTray({ scene, controls }: TrayProps) {
  const ended = endedRow(scene);
  const entries = (kind: "keep" | "joker") => {
    const choices = choicesOf(scene, kind);
    const passed = (choices[0]?.face ?? 1) - 1;
    return (
      <div class="dice entries">
        {Array.from({ length: passed }, (_, place) => (
          <span key={place} class="pick blank">
            <Die face={0} joker={kind === "joker"} />
          </span>
        ))}
        {choices.map(({ move, face }) => (
          <Pick
            key={move}
            controls={controls}
            move={move}
            kind="pick"
            label={moveName(move)}
            shortcut={kind === "keep" ? `Digit${face}` : undefined}
          >
            <Die face={face} joker={kind === "joker"} />
          </Pick>
        ))}
      </div>
    );
  };
  const { joker, kept } = scene.view;
  return (
    <div class="tray card">
      <p>{t(kept.length && !ended ? "top3.prompt.real" : "top3.prompt.realFirst")}</p>
      {entries("keep")}
      {joker && (
        <p class="small muted">
          {t(joker.refusal === "used" ? "top3.joker.used" : "top3.prompt.realJoker", joker)}
        </p>
      )}
      {joker && entries("joker")}
    </div>
  );
}
