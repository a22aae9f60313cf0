import "./watch-card.css";
import type { WatchStars } from "#generated/contract";
import { clocks, type WatchId } from "#generated/watches";
import { constants } from "../../engine/constants";
import { tintOf } from "../../games/clock/catalogue/looks";
import { RuleLines } from "../../games/clock/catalogue/RuleLines";
import { WatchFace } from "../../games/clock/catalogue/WatchFace";
import { capitalised, dotted, resultText } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Icon, IconButton } from "../../ui/Icon";
import { Problem, Waiting } from "../../ui/Loaded";
import { replace } from "../../ui/router";
import { href, WAYS } from "../../ui/routes";
import { Screen } from "../../ui/Screen";
import { useEngineStatus } from "../../ui/status";
import { isOwnSolo, useBeginning } from "../table/begin";
import { Continue } from "../today/Continue";
import { useGamesInProgress } from "../today/home-data";
import { WayTile } from "../today/Ways";
import { STARS_A_WATCH, shelfOf, starsOf, useCabinet, WATCHES } from "./cabinet-data";
import { Star, StarMeter, Stars } from "./Stars";
import { shelfName, testText } from "./words";

/** It stays mounted from one watch to the next, so that the arrows keep the focus. */
export function WatchCard({ watch }: { watch: WatchId }) {
  const stars = starsOf(useCabinet(), watch);
  const begun = useGamesInProgress().value?.filter(({ variant }) => variant === watch) ?? [];
  const place = t("cabinet.place", { n: WATCHES.indexOf(watch) + 1, of: WATCHES.length });
  return (
    <Screen
      title={t(`variant.${watch}`)}
      note={dotted(shelfName(shelfOf(watch)), place)}
      tools={<Stars earned={stars?.earned.length ?? 0} />}
      class="watch-card"
      tint={tintOf(watch)}
    >
      <div class="showcase">
        <Neighbour watch={watch} step={-1} />
        <div key={watch}>
          <WatchFace watch={watch} />
        </div>
        <Neighbour watch={watch} step={1} />
      </div>
      <div class="stack">
        <h2 class="centred" aria-live="polite" aria-atomic="true">
          <span class="unseen">{t(`variant.${watch}`)}. </span>
          {t(`variant.${watch}.note`)}
        </h2>
        <RuleLines watch={watch} />
        <StarTests stars={stars} />
        <Figures watch={watch} best={stars?.best} />
        {begun.map((row) => (
          <Continue key={row.id} row={row} />
        ))}
        <h2 class="caps">{t("cabinet.otherWays")}</h2>
        <div class="ways">
          {WAYS.filter((way) => way !== "solo").map((way) => (
            <WayTile key={way} way={way} watch={watch} />
          ))}
        </div>
      </div>
      <Play watch={watch} goesOn={begun.some(isOwnSolo)} />
    </Screen>
  );
}

function Neighbour({ watch, step }: { watch: WatchId; step: 1 | -1 }) {
  const other = WATCHES.at((WATCHES.indexOf(watch) + step) % WATCHES.length) ?? watch;
  const name = t(`variant.${other}`);
  return (
    <IconButton
      icon={step > 0 ? "next" : "back"}
      label={t(step > 0 ? "cabinet.following" : "cabinet.previous", { watch: name })}
      onClick={() => replace({ screen: "cabinet", watch: other })}
    />
  );
}

function StarTests({ stars }: { stars: WatchStars | undefined }) {
  const earned = stars?.earned.length ?? 0;
  return (
    <ol
      class={`card star-tests${earned < STARS_A_WATCH ? " under-way" : ""}`}
      aria-label={t("cabinet.starsTitle")}
    >
      {constants.star_tests.map(({ games }, star) => (
        <li key={games} class={star === earned ? "due" : star < earned ? "muted passed" : "muted"}>
          <Star lit={star < earned} />
          <div>
            {star === earned && <span class="caps brass">{t("cabinet.nextStar")}</span>}{" "}
            <p>{capitalised(testText(star))}</p>
            {star === earned && stars && <StarMeter stars={stars} />}
          </div>
          {star < earned && (
            <span class="good" role="img" aria-label={t("cabinet.earned")}>
              <Icon name="check" />
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}

function Figures({ watch, best }: { watch: WatchId; best: WatchStars["best"] | undefined }) {
  return (
    <div class="card watch-figures small">
      {best ? (
        <a class="line" href={href({ screen: "game", id: best.id })}>
          {t("cabinet.record")} <b class="brass">{resultText(best.result)}</b>
        </a>
      ) : (
        <p class="line">{t("setup.noRecord")}</p>
      )}
      <p class="line">
        {t("cabinet.bestPlay")} <b>{t("unit.turns", { n: clocks[watch].turns })}</b>
      </p>
      <p class="muted">{t("cabinet.counted")}</p>
    </div>
  );
}

function Play({ watch, goesOn }: { watch: WatchId; goesOn: boolean }) {
  const { playSolo, busy, error } = useBeginning();
  const { status } = useEngineStatus();
  return (
    <div class="footer stack" style={{ "--hue": tintOf(watch) }}>
      {busy && status.phase !== "ready" && <Waiting />}
      <Problem error={error} />
      <button
        type="button"
        class="button primary"
        data-testid="play"
        onClick={() => playSolo(watch)}
      >
        {t(goesOn ? "continue" : "cabinet.play")}
      </button>
    </div>
  );
}
