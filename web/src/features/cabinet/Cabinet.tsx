import "./cabinet.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Cabinet as Counted } from "#generated/contract";
import { shelves, type WatchId } from "#generated/watches";
import { WatchFace } from "../../games/clock/catalogue/WatchFace";
import { t } from "../../i18n/sentences";
import { Icon } from "../../ui/Icon";
import { href } from "../../ui/routes";
import { TabScreen } from "../../ui/Screen";
import { earnedOn, STARS_A_WATCH, useCabinet, useCounting, WATCHES } from "./cabinet-data";
import { NextStar } from "./NextStar";
import { Star, Stars } from "./Stars";
import { shelfName } from "./words";

/** The watch that was taken out last. The Cabinet opens where it hangs. */
let takenOut: WatchId | undefined;

const DRAWN_A_FRAME = 4;

/** The watches to draw so far, from the one that was taken out. All at once would delay the screen. */
function useDrawn(): WatchId[] {
  const [order] = useState(() => {
    const centre = takenOut ? WATCHES.indexOf(takenOut) : 0;
    const distance = (watch: WatchId): number => Math.abs(WATCHES.indexOf(watch) - centre);
    return [...WATCHES].sort((a, b) => distance(a) - distance(b));
  });
  const [count, setCount] = useState(DRAWN_A_FRAME);
  // An effect runs after its frame.
  useEffect(() => void (count < order.length && setCount(count + DRAWN_A_FRAME)), [count]);
  return order.slice(0, count);
}

export function Cabinet() {
  const cabinet = useCabinet();
  const drawn = useDrawn();
  const [n, of] = [earnedOn(cabinet, WATCHES), WATCHES.length * STARS_A_WATCH];
  const counting = useCounting();
  const shown = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const link = takenOut && href({ screen: "cabinet", watch: takenOut });
    shown.current?.querySelector(`[href="${link}"]`)?.scrollIntoView({ block: "center" });
    takenOut = undefined;
  }, []);
  const total = (
    <p class="star-total brass" role="img" aria-label={t("cabinet.stars", { n, of })}>
      <Star lit={n > 0} /> <b class="serif">{n}</b> <small class="muted">/ {of}</small>
    </p>
  );
  return (
    <TabScreen tab="cabinet" title={t("cabinet.title")} tools={total} class="cabinet-screen">
      {n === 0 && !counting && (
        <p class="small muted">{t("cabinet.about", { n: WATCHES.length })}</p>
      )}
      {counting && <p class="small muted">{t("cabinet.counting")}</p>}
      {!cabinet.next && <p class="verdict brass centred">{t("cabinet.complete", { n })}</p>}
      <div class="cabinet" ref={shown}>
        {shelves.map((watches, shelf) => (
          <Shelf key={watches[0]} {...{ cabinet, watches, shelf, drawn }} />
        ))}
      </div>
      <div class="footer">
        <NextStar />
      </div>
    </TabScreen>
  );
}

interface ShelfProps {
  cabinet: Counted;
  watches: WatchId[];
  shelf: number;
  drawn: WatchId[];
}

function Shelf({ cabinet, watches, shelf, drawn }: ShelfProps) {
  const [n, of] = [earnedOn(cabinet, watches), watches.length * STARS_A_WATCH];
  return (
    <section class={n === of ? "velvet-shelf filled" : "velvet-shelf"}>
      <h2 class="nameplate">
        {shelfName(shelf)}{" "}
        <small role="img" aria-label={t("cabinet.stars", { n, of })}>
          {n === of && <Icon name="crown" />} {n}/{of}
        </small>
      </h2>
      <ul data-velvet={shelf}>
        {watches.map((watch) => (
          <li key={watch}>
            <a
              class={watch === cabinet.next ? "next-up" : undefined}
              href={href({ screen: "cabinet", watch })}
              onClick={() => {
                takenOut = watch;
              }}
            >
              <span class="hanging">{drawn.includes(watch) && <WatchFace watch={watch} />}</span>
              <span class="watch-name">{t(`variant.${watch}`)}</span>{" "}
              <Stars earned={earnedOn(cabinet, [watch])} />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
