// The numbers under the watch.

import "./gauges.css";
import type { ClockView, Types } from "#generated/games/clock";
import { clocks } from "#generated/watches";
import { numberText, t } from "../../i18n/sentences";
import { Face, type NamedAvatar } from "../../ui/Face";
import type { AtTable } from "../shared/game-ui";
import { avatarsAt } from "../shared/seats";
import { seatOnShow } from "../shared/story";
import { Stop } from "./Moves";
import { Road } from "./Road";
import { Stretch } from "./Stretch";
import { SuddenDeath } from "./SuddenDeath";
import { hoursThat, KIDS, sumText, watchOf } from "./view";
import { hope } from "./words";

function Gauge(props: { label: string; value: string | number; kind: string; testId?: string }) {
  return (
    <p class={`gauge ${props.kind}`}>
      <span class="caps">{props.label}</span>{" "}
      <b class="serif" translate={false} data-testid={props.testId}>
        {props.value}
      </b>
    </p>
  );
}

const Risk = ({ risk, hours }: Pick<ClockView, "risk" | "hours">) => (
  <Gauge
    label={t("clock.risk")}
    value={`${risk}/${hours.length}`}
    kind={risk * 2 >= hours.length ? "bad" : ""}
  />
);

/** What the risk is made of. */
function risksOf(view: ClockView): string[] {
  const watch = watchOf(view);
  const cracked = watch && view.risk ? clocks[watch].rules.fatal.length : 0;
  const counts = [
    ["cracked", cracked],
    ["taken", hoursThat(view, "taken").length - cracked],
    ["overshoot", hoursThat(view, "overshoot").length],
  ] as const;
  return counts.flatMap(([kind, n]) => (n ? t(`clock.risk.${kind}`, { n }) : []));
}

export function Numbers({ view, testId }: { view: ClockView; testId?: string }) {
  return (
    <div class="numbers">
      <Gauge label={t("clock.need")} value={view.need} kind="good" />
      <Gauge
        label={t("clock.bank")}
        value={numberText(view.bank)}
        kind={view.bank < 0 ? "bank bad" : "bank"}
        testId={testId}
      />
      <Risk {...view} />
      <p class="working-out muted">
        {view.parts.length > 1 && <span class="parts">{sumText(view.parts)} </span>}
        {risksOf(view).join(", ")}
      </p>
    </div>
  );
}

function KidsNumbers({ view, avatar }: { view: ClockView; avatar: NamedAvatar | undefined }) {
  return (
    <div class="numbers kids">
      <Face avatar={avatar} />
      <Gauge label={t("clock.kids.bank")} value={view.bank} kind="bank" testId="bank" />
      <Gauge label={t("clock.kids.need", view)} value={view.need} kind="good" />
      <p class="working-out">{hope(view)}</p>
    </div>
  );
}

function CornerNumbers({ view }: { view: ClockView }) {
  const { bank, stretch } = view;
  const kids = view.variant === KIDS;
  return (
    <div class="corner-gauges">
      <Gauge
        label={t(kids ? "clock.kids.bank" : "clock.bank")}
        value={numberText(bank)}
        kind={bank < 0 ? "bank bad" : "bank"}
        testId="bank"
      />
      {!kids && <Risk {...view} />}
      <Gauge
        label={t(kids ? "clock.kids.need" : "clock.need", view)}
        value={view.need}
        kind="good"
      />
      {stretch && (
        <Gauge
          label={t("clock.stretch.toFinish")}
          value={t("clock.stretch.odds", stretch.odds)}
          kind="good turn-odds"
          testId="odds"
        />
      )}
    </div>
  );
}

export function Gauges({ state, controls, flat }: AtTable<Types>) {
  const { view, setup } = state;
  const avatars = avatarsAt(state);
  if (view.sudden_death.length) {
    return (
      <>
        <span hidden data-testid="bank">
          {view.bank}
        </span>
        <SuddenDeath
          passes={view.sudden_death.slice(-2)}
          avatars={avatars}
          mover={state.to_move}
          variant={setup.variant}
        />
      </>
    );
  }
  return (
    <div class={setup.real_dice ? "real-dice" : undefined}>
      <Road key={seatOnShow(state)} view={view} avatar={avatars[seatOnShow(state)]} />
      {flat ? (
        <CornerNumbers view={view} />
      ) : (
        <div class="clock-gauges">
          {view.stretch ? (
            <Stretch view={view} stretch={view.stretch}>
              {controls.finishing && <Stop {...{ state, controls }} />}
            </Stretch>
          ) : setup.variant === KIDS ? (
            <KidsNumbers view={view} avatar={avatars[seatOnShow(state)]} />
          ) : (
            <Numbers view={view} testId="bank" />
          )}
        </div>
      )}
    </div>
  );
}
