import { isWatch } from "../../engine/constants";
import { t } from "../../i18n/sentences";
import { href } from "../../ui/routes";
import { useCabinet } from "./cabinet-data";

/** The way to the next star. With none left, the day's watch is still new each day. */
export function NextStar({ brief = false }: { brief?: boolean }) {
  const { next } = useCabinet();
  return next && isWatch(next) ? (
    <a
      class="button primary"
      href={href({ screen: "cabinet", watch: next })}
      data-testid="next-star"
    >
      {t(brief ? "cabinet.next.brief" : "cabinet.next", { watch: t(`variant.${next}`) })}
    </a>
  ) : (
    <a class="button primary" href={href({ screen: "daily", game: "watch" })}>
      {t("watch.today")}
    </a>
  );
}
