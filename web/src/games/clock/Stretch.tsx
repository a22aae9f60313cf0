// The numbers of the last stretch: the odds of a turn, and how near the earlier ones came.

import "./stretch.css";
import type { ComponentChildren } from "preact";
import type { ClockView, Miss } from "#generated/games/clock";
import { numberText, t } from "../../i18n/sentences";
import { KIDS } from "./view";
import { hope } from "./words";

/** A turn that lost its first roll came nowhere. */
function Missed({ miss: { turn, total, off }, score }: { miss: Miss; score: number }) {
  const how = t(off > 0 ? "clock.stretch.over" : "clock.stretch.short", { n: Math.abs(off) });
  return (
    <li class={off > 0 ? "went-over" : undefined}>
      <span class="unseen">{t("clock.turn", { n: turn })}: </span>
      <b class="serif" translate={false}>
        {off < 0 && <span aria-hidden="true">×</span>}
        {total !== score && total}
      </b>{" "}
      <small>{how}</small>
    </li>
  );
}

function Standing({ view }: { view: ClockView }) {
  const bank = <b data-testid="bank">{numberText(view.bank)}</b>;
  if (view.variant === KIDS) {
    return (
      <p class="standing muted">
        {t("clock.kids.bank")} {bank}. <b>{hope(view)}</b>
      </p>
    );
  }
  return (
    <p class="standing muted">
      {t("clock.need")} <b>{view.need}</b> · {t("clock.stretch.bank")} {bank} ·{" "}
      {t("clock.stretch.risk")} <b>{`${view.risk}/${view.hours.length}`}</b>
    </p>
  );
}

interface StretchProps {
  view: ClockView;
  stretch: NonNullable<ClockView["stretch"]>;
  /** The Stop button, if it is not with the other moves. */
  children: ComponentChildren;
}

export function Stretch({ view, stretch: { odds, misses }, children }: StretchProps) {
  return (
    <div class={children ? "stretch with-stop" : "stretch"}>
      <p class="odds" data-testid="odds">
        {t("clock.stretch.toFinish")} <b class="serif good">{t("clock.stretch.odds", odds)}</b>
      </p>
      <Standing view={view} />
      <ol class="misses" aria-label={t("clock.stretch.misses")}>
        {misses.map((miss) => (
          <Missed key={miss.turn} miss={miss} score={view.score} />
        ))}
        <li key="now" class="this-turn">
          <b class="serif" translate={false}>
            {view.total}
          </b>{" "}
          <small>{t("clock.stretch.now")}</small>
        </li>
      </ol>
      {children}
    </div>
  );
}
