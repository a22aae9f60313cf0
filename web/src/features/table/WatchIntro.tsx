import "./watch-intro.css";
import type { WatchId } from "#generated/watches";
import { RuleLines } from "../../games/clock/catalogue/RuleLines";
import { WatchFace } from "../../games/clock/catalogue/WatchFace";

/** A watch and all its rules, for somebody who is about to play it. It takes the free height. */
export const WatchIntro = ({ watch }: { watch: WatchId }) => (
  <div class="watch-intro">
    <div>
      <div>
        <WatchFace watch={watch} />
      </div>
    </div>
    <RuleLines watch={watch} />
  </div>
);
