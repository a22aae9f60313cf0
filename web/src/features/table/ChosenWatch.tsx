import "./chosen-watch.css";
import type { WatchId } from "#generated/watches";
import { WatchFace } from "../../games/clock/catalogue/WatchFace";
import { t } from "../../i18n/sentences";

/** The watch that a game is being set up for. */
export const ChosenWatch = ({ watch }: { watch: WatchId }) => (
  <section class="card chosen-watch">
    <WatchFace watch={watch} />
    <div>
      <h2>{t(`variant.${watch}`)}</h2>
      <p class="small muted">{t(`variant.${watch}.note`)}</p>
    </div>
  </section>
);
