import { useState } from "preact/hooks";
import lessons from "../../generated/lessons.json";
import { engine } from "../engine/client";
import type { Moment } from "../engine/types";
import { t } from "../i18n/language";
import { Waiting } from "../ui/Loaded";
import { gameUi } from "./game-ui";

/** Fills a first visit's download with a turn that the engine recorded at build time. */
export function Guide({ game }: { game: string }) {
  const moments = (lessons.guides as Record<string, Moment[]>)[game] ?? [];
  const [step, setStep] = useState(0);
  const moment = moments[step];
  const state = engine.value;
  if (!moment || state.phase !== "loading" || !state.downloading) return <Waiting />;
  const { Picture } = gameUi(game);
  return (
    <>
      <Waiting />
      <section class="guide stack" aria-label={t("guide.title")}>
        <h2 class="centred">{t("guide.title")}</h2>
        <Picture moment={moment} />
        <p class="centred" role="status">
          {t(`${game}.guide.${step}`)}
        </p>
      </section>
      <div class="footer row">
        <button type="button" class="button" onClick={() => setStep(moments.length)}>
          {t("guide.skip")}
        </button>
        <button
          type="button"
          class="button primary"
          onClick={() => setStep((step + 1) % moments.length)}
        >
          {t(step + 1 < moments.length ? "next" : "guide.again")}
        </button>
      </div>
    </>
  );
}
