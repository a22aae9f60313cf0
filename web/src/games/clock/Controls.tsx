import "./controls.css";
import type { ComponentChildren } from "preact";
import type { Moment, Table } from "../../engine/types";
import { seatName } from "../../i18n/format";
import { t } from "../../i18n/language";
import type { AtTable } from "../../table/game-ui";
import { MoveButton, UndoButton } from "../../table/MoveButton";
import { Pace } from "../../table/Pace";
import { Dial } from "./Dial";
import { type ClockView, hoursThat } from "./view";

function Numbers(props: { view: ClockView; testId?: string; children?: ComponentChildren }) {
  const { view } = props;
  const sum = view.parts
    .map(({ face, doubled, bonus }) => `${face}${doubled ? "×2" : ""}${bonus ? ` + ${bonus}` : ""}`)
    .join(" + ");
  const risks = (["taken", "overshoot"] as const)
    .map((fate) => ({ fate, n: hoursThat(view, fate).length }))
    .filter(({ n }) => n)
    .map((risk) => t(`clock.risk.${risk.fate}`, risk));
  return (
    <div class="clock-numbers">
      <p>
        <span class="muted">{t("clock.bank")}</span> <b data-testid={props.testId}>{view.bank}</b>{" "}
        <span class="muted sum">{view.parts.length > 1 && sum}</span>
      </p>
      {props.children}
      <p class="risk">
        <span class="muted">{t("clock.risk")}</span>{" "}
        <b class={view.risk * 2 >= view.hours.length ? "bad" : ""}>
          {view.risk}/{view.hours.length}
        </b>{" "}
        <span class="muted sum">{risks.join("\n")}</span>
      </p>
    </div>
  );
}

export function Gauges({ table, session }: AtTable<ClockView>) {
  const { contenders, contender_faces } = table.view;
  if (!contenders.length) {
    return (
      <Numbers view={table.view} testId="bank">
        <Pace table={table} session={session} />
      </Numbers>
    );
  }
  return (
    <>
      <span hidden data-testid="bank">
        {table.view.bank}
      </span>
      <ol class="chips contenders" aria-label={t("clock.suddenDeath")}>
        {contenders.map((seat, place) => (
          <li key={seat} class={seat === table.to_move ? "current" : ""}>
            <span class="name">{seatName(table.setup.seats, seat)}</span>{" "}
            <b>{contender_faces[place] ?? "?"}</b>
          </li>
        ))}
      </ol>
    </>
  );
}

function stopText({ stop, total, last_round }: ClockView): string {
  if (stop.refusal) return t(`clock.stop.${stop.refusal}`, { total });
  if (last_round) return t("clock.stop.last_round");
  const sum = stop.jump ? `${total} + ${stop.jump} → ${stop.score}` : t("clock.stop.gives", stop);
  return stop.only_face ? t("clock.stop.only", { sum, face: stop.only_face }) : sum;
}

function rollText(view: ClockView): string {
  const [face] = hoursThat(view, "finish");
  if (view.contenders.length) return t("clock.roll.duel");
  if (face) return t("clock.roll.finishes", { face });
  if (view.risk === view.hours.length) return t("clock.roll.doomed");
  if (view.doubling) return t("clock.roll.double");
  if (view.bonus) return t("clock.roll.bonus", view);
  return t("clock.roll.free", { n: hoursThat(view, "free").length });
}

export function Moves({ table, session }: AtTable<ClockView>) {
  const playing = table.to_move !== null;
  return (
    <>
      <MoveButton session={session} move="stop" class="button" shortcut="KeyS" testId="stop">
        {t("clock.move.stop")}
        <span class="unseen">:</span> <small>{playing && stopText(table.view)}</small>
      </MoveButton>
      {table.setup.real_dice ? (
        <UndoButton session={session} />
      ) : (
        <MoveButton
          session={session}
          move="roll"
          class="button primary"
          shortcut="KeyR"
          testId="roll"
        >
          {t("move.roll")}
          <span class="unseen">:</span> <small>{playing && rollText(table.view)}</small>
        </MoveButton>
      )}
    </>
  );
}

export function SeatDetail({ table, seat }: { table: Table<ClockView>; seat: number }) {
  const { target, total } = table.view;
  const score = table.scores[seat] ?? 0;
  const bar = (points: number) => ({ transform: `scaleX(${points / target})` });
  return (
    <>
      {table.scores.length === 1 && <span class="target muted">/ {target}</span>}
      <span class="way" aria-hidden="true">
        <i class="banked" style={bar(seat === table.to_move ? total : score)} />
        <i style={bar(score)} />
      </span>
    </>
  );
}

export function Picture({ moment }: { moment: Moment<ClockView> }) {
  return (
    <div class="clock-picture">
      <p class="centred small">{t("clock.scoreOf", moment.view)}</p>
      <Dial moment={moment} />
      {moment.view.risk > 0 && <Numbers view={moment.view} />}
    </div>
  );
}
