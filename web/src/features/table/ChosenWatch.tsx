import "./chosen-watch.css";
import type { WatchId } from "#generated/watches";
import { RuleLines } from "../../games/clock/catalogue/RuleLines";
import { WatchFace } from "../../games/clock/catalogue/WatchFace";
import { t } from "../../i18n/sentences";

/** The watch that is about to be played, with its rules. */
export function ChosenWatch({ watch }: { watch: WatchId }) {
  return (
    <section class="card stack">
      <div class="chosen-watch">
        <WatchFace watch={watch} />
        <div>
          <h2>{t(`variant.${watch}`)}</h2>
          <p class="small muted">{t(`variant.${watch}.note`)}</p>
        </div>
      </div>
      <RuleLines watch={watch} />
    </section>
  );
}
