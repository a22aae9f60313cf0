import type { Overview } from "#generated/contract";
import type { WatchId } from "#generated/watches";
import { settings } from "../../data/preferences";
import { isWatch } from "../../engine/constants";
import { resultText, variantName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { animalAvatar, asAnimal, botAvatar } from "../../ui/avatars";
import d12 from "../../ui/d12.svg";
import { Face } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { href, WAYS, type Way } from "../../ui/routes";

function Picture({ way }: { way: Way }) {
  const own = asAnimal(settings.value.animal) ?? "fox";
  if (way === "real") return <img src={d12} alt="" />;
  if (way === "link") return <Icon name="link" />;
  if (way === "bots") return <Face avatar={botAvatar("watchmaker")} />;
  return (
    <>
      <Face avatar={animalAvatar(own)} />
      {way === "together" && <Face avatar={animalAvatar(own === "frog" ? "fox" : "frog")} />}
    </>
  );
}

export function WayTile({ way, watch }: { way: Way; watch?: WatchId }) {
  return (
    <a class="card" href={href({ screen: "new", way, watch })}>
      <span class="way-picture">
        <Picture way={way} />
      </span>
      <b>{t(`way.${way}`)}</b> <small class="muted">{t(`way.${way}.note`)}</small>
    </a>
  );
}

export function Ways({ overview }: { overview: Overview }) {
  // A watch's record is on its card.
  const best = overview.best.filter(({ variant }) => !isWatch(variant));
  return (
    <section class="any-time">
      <h2 class="caps">{t("home.anyTime")}</h2>
      <div class="ways">
        {WAYS.map((way) => (
          <WayTile key={way} way={way} />
        ))}
      </div>
      {best.length > 0 && (
        <ul class="records small muted" aria-label={t("stats.records")}>
          {best.map(({ variant, result }) => (
            <li key={variant}>
              <span aria-hidden="true">★ </span>
              {t("setup.record", { variant: variantName(variant), result: resultText(result) })}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
