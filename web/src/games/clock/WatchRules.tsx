import "./catalogue/rule-lines.css";
import "./watch-rules.css";
import { clocks, type WatchId } from "#generated/watches";
import { t } from "../../i18n/sentences";
import { Card } from "../../ui/Screen";
import { Points } from "../shared/lesson";
import { linesOf } from "./catalogue/lines";
import { Mark } from "./catalogue/marks";
import { WatchFace } from "./catalogue/WatchFace";

/** A watch's own rules with their fine print, and then those of every watch. */
export function WatchRules({ watch }: { watch: WatchId }) {
  const { rules } = clocks[watch];
  const finish = rules.window === null ? "open" : "finish";
  return (
    <>
      <Card title={t(`variant.${watch}`)}>
        <div class="watch-idea">
          <WatchFace watch={watch} />
          <p>{t(`variant.${watch}.note`)}</p>
        </div>
        <ul class="rule-lines in-full">
          {linesOf(rules).map(({ rule, text }) => (
            <li key={rule}>
              <Mark rule={rule} />
              <p>
                {text}{" "}
                <small class="muted own-line">
                  {t(`clock.watch.detail.${rule === "finish" ? finish : rule}`)}
                </small>
              </p>
            </li>
          ))}
        </ul>
      </Card>
      <Card title={t("clock.rules.turn")}>
        <Points keys={["clock.rules.roll", "clock.watch.rules.bust", "clock.watch.rules.stop"]} />
      </Card>
      <Card title={t("rules.ways")}>
        <Points
          keys={[
            "clock.rules.several",
            "clock.rules.suddenDeath",
            "clock.rules.solo",
            "clock.rules.noD12",
          ]}
        />
      </Card>
    </>
  );
}
