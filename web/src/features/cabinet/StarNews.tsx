// What a finished game has brought to the Cabinet.

import "./star-news.css";
import type { StarNews as News } from "#generated/contract";
import { shelves, type WatchId } from "#generated/watches";
import { WatchFace } from "../../games/clock/catalogue/WatchFace";
import { t } from "../../i18n/sentences";
import { Icon } from "../../ui/Icon";
import { href } from "../../ui/routes";
import { STARS_A_WATCH, starsOf, useCabinet, WATCHES } from "./cabinet-data";
import { StarMeter, Stars } from "./Stars";
import { shelfName, testText } from "./words";

/** The watch's stars, and the name of one that was just earned. */
export function StarNews({ watch, news: { star } }: { watch: WatchId; news: News }) {
  const earned = starsOf(useCabinet(), watch)?.earned.length ?? 0;
  return (
    <a class="star-news" href={href({ screen: "cabinet" })} data-testid="star-news">
      <span data-velvet={shelves.findIndex((shelf: WatchId[]) => shelf.includes(watch))}>
        <Stars earned={earned} fresh={star} />{" "}
        {star && <b>{t(`cabinet.star.${star as 1 | 2 | 3}`)}</b>}{" "}
        <span class="unseen">{t("tab.cabinet")}</span>
        <Icon name="next" />
      </span>
    </a>
  );
}

/** What the next star takes, and why this game did not count towards it. */
export function NextTest({ watch, news: { uncounted } }: { watch: WatchId; news: News }) {
  const stars = starsOf(useCabinet(), watch);
  if (!stars) return null;
  const earned = stars.earned.length;
  if (earned === STARS_A_WATCH) return <p class="small centred">{t("cabinet.allStars")}</p>;
  return (
    <div class="card next-test small">
      {uncounted && <b>{t(`cabinet.uncounted.${uncounted}`)}</b>}
      <span>{t("cabinet.nextTest", { test: testText(earned) })}</span> <StarMeter stars={stars} />
    </div>
  );
}

export function FullShelf({ shelf, lastOfAll }: { shelf: number; lastOfAll: boolean }) {
  return (
    <div class="full-shelf" data-velvet={shelf} data-testid="full-shelf">
      <div>
        {shelves[shelf]?.map((watch, place) => (
          <span key={watch} style={{ "--place": place }}>
            <WatchFace watch={watch} />
          </span>
        ))}
      </div>
      <p class="nameplate">
        {lastOfAll
          ? t("cabinet.complete", { n: WATCHES.length * STARS_A_WATCH })
          : t("cabinet.shelfFull", { shelf: shelfName(shelf) })}
      </p>
    </div>
  );
}
