import type { WatchId } from "#generated/watches";
import { t } from "../../i18n/sentences";
import { Problem } from "../../ui/Loaded";
import { href, WAYS } from "../../ui/routes";
import { Screen } from "../../ui/Screen";
import { useBeginning } from "../table/begin";
import { person } from "../table/seating";

export function WatchCard({ watch }: { watch: WatchId }) {
  const { newGame, error } = useBeginning();
  const setup = { variant: watch, format: null, seats: [person()], real_dice: false };
  return (
    <Screen title={t(`variant.${watch}`)}>
      <p>{t(`variant.${watch}.note`)}</p>
      {WAYS.map((way) => (
        <a key={way} class="line" href={href({ screen: "new", way, watch })}>
          {t(`way.${way}`)}
        </a>
      ))}
      <Problem error={error} />
      <div class="footer">
        <button type="button" class="button primary" onClick={() => newGame(setup, false)}>
          {t("cabinet.play")}
        </button>
      </div>
    </Screen>
  );
}
