// The dice on the table: those just rolled, the joker, or with real dice the faces to tap.

import type { ComponentChildren } from "preact";
import type { Moment } from "../../engine/types";
import { t } from "../../i18n/language";
import { MoveButton } from "../../table/MoveButton";
import type { Session } from "../../table/session";
import { Die } from "./Die";
import { endedRow, sumText, type Top3View } from "./view";

interface TrayProps {
  moment: Moment<Top3View>;
  session?: Session;
  best?: string;
}

export function moveName(move: string): string {
  const [, word = "", face] = move.match(/^(\D+)(\d?)$/) ?? [];
  if (word === "roll") return t("move.roll");
  return word === "joker" && face
    ? t("top3.jokerFace", { face })
    : t(`top3.move.${word}`, { face });
}

function prompt({ view, legal }: Moment<Top3View>): string {
  const last = view.kept.at(-1);
  if (!view.rolled.length) return t("top3.prompt.roll", { n: view.dice_left });
  if (legal.includes("end")) return t("top3.prompt.rescue", { last });
  return last ? t("top3.prompt.higher", { last }) : t("top3.prompt.lowest");
}

interface PickProps extends Omit<TrayProps, "moment"> {
  move: string;
  kind: string;
  label?: string;
  shortcut?: string;
  children: ComponentChildren;
}

/** A button at the table, and a still picture of one elsewhere. */
function Pick({ session, best, move, kind, children, ...rest }: PickProps) {
  return session ? (
    <MoveButton session={session} move={move} class={kind} {...rest}>
      {children}
    </MoveButton>
  ) : (
    <span class={best === move ? `${kind} best` : kind}>
      {rest.label && <span class="unseen">{rest.label}</span>}
      {children}
    </span>
  );
}

export function Tray({ moment, session, best }: TrayProps) {
  const tumble = session?.tumbling.value;
  const ended = tumble ? undefined : endedRow(moment);
  const { rolled } = ended ?? moment.view;
  const sum = ended && t("top3.sum", { sum: sumText(ended), n: ended.points });
  const waiting = tumble?.faces ?? Array<number>(moment.view.dice_left).fill(0);
  return (
    <div class="tray card">
      <p class={ended ? "sum" : ""}>{ended ? (rolled.length ? sum : "\u00a0") : prompt(moment)}</p>
      <div
        class={tumble ? "dice tumbling" : "dice"}
        style={{ "--tumble": `${tumble?.milliseconds}ms` }}
      >
        {rolled.map(({ face, refusal }, place) =>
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
              {...{ session, best }}
              move={`keep${face}`}
              kind="pick open"
              label={moveName(`keep${face}`)}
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

export function Joker({ moment, session, best }: TrayProps) {
  const { joker } = moment.view;
  if (!joker) return null;
  const usable = moment.legal.includes("joker");
  const state = usable ? "usable" : !joker.face ? "unrolled" : (joker.refusal ?? "waiting");
  return (
    <Pick {...{ session, best }} move="joker" kind={`joker-card card ${state}`} shortcut="KeyJ">
      <Die face={joker.face ?? 0} joker />
      <span>
        <b>{joker.face ? t("top3.jokerFace", joker) : t("top3.move.joker")}</b>{" "}
        <small class="muted">{t(`top3.joker.${state}`, joker)}</small>
      </span>
    </Pick>
  );
}

/** Each face keeps its place, so that a thumb learns where it is. */
export function RealDiceTray({ moment, session }: TrayProps) {
  const ended = endedRow(moment);
  const entries = (word: string) => {
    const moves = moment.legal.filter((move) => move.startsWith(word));
    const passed = Number(moves[0]?.slice(-1) ?? 1) - 1;
    return (
      <div class="dice entries">
        {Array.from({ length: passed }, (_, place) => (
          <span key={place} class="pick blank">
            <Die face={0} joker={word === "joker"} />
          </span>
        ))}
        {moves.map((move) => (
          <Pick
            key={move}
            session={session}
            move={move}
            kind="pick"
            label={moveName(move)}
            shortcut={word === "keep" ? `Digit${move.slice(-1)}` : undefined}
          >
            <Die face={Number(move.slice(-1))} joker={word === "joker"} />
          </Pick>
        ))}
      </div>
    );
  };
  const { joker, kept } = moment.view;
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
