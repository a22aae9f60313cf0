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

function headline({ star, uncounted }: News, earned: number): string {
  if (star) return t(`cabinet.star.${star as 1 | 2 | 3}`);
  if (earned === STARS_A_WATCH) return t("cabinet.allStars");
  return uncounted ? t(`cabinet.uncounted.${uncounted}`) : "";
}

export function StarNews({ watch, news }: { watch: WatchId; news: News }) {
  const stars = starsOf(useCabinet(), watch);
  const earned = stars?.earned.length ?? 0;
  const told = headline(news, earned);
  return (
    <>
      {news.shelf !== null && <FullShelf shelf={news.shelf} lastOfAll={news.last_of_all} />}
      <a
        class={news.star ? "card star-news with-new-star" : "card star-news"}
        href={href({ screen: "cabinet" })}
        data-testid="star-news"
      >
        <span class="star-news-head">
          <Stars earned={earned} fresh={news.star} />{" "}
          {told && <b class={news.star ? "serif brass" : "small"}>{told}</b>}{" "}
          <span class="to-cabinet small muted">
            {news.star ? (
              <span role="img" aria-label={t("tab.cabinet")}>
                <Icon name="cabinet" />
              </span>
            ) : (
              t("tab.cabinet")
            )}
            <Icon name="next" />
          </span>
        </span>{" "}
        {stars && earned < STARS_A_WATCH && (
          <>
            <span class="small">{t("cabinet.nextTest", { test: testText(earned) })}</span>{" "}
            <StarMeter stars={stars} />
          </>
        )}
      </a>
    </>
  );
}

function FullShelf({ shelf, lastOfAll }: { shelf: number; lastOfAll: boolean }) {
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
