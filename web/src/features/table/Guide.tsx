import { useState } from "preact/hooks";
import type { GameId, VariantId } from "#generated/contract";
import { isWatch } from "../../engine/constants";
import { gameUi } from "../../games/registry";
import { t } from "../../i18n/sentences";
import { Waiting } from "../../ui/Loaded";
import { useEngineStatus } from "../../ui/status";
import { WatchIntro } from "./WatchIntro";

/** Fills a first visit's download with a turn that the engine recorded at build time, or a watch. */
export function Guide({ game, variant }: { game: GameId; variant?: VariantId }) {
  const { guide, Picture } = gameUi(game);
  const { scenes = [], sentences = [] } = guide ?? {};
  const [step, setStep] = useState(0);
  const [scene, sentence] = [scenes[step], sentences[step]];
  const { status } = useEngineStatus();
  const downloading = status.phase === "loading" && status.downloading;
  if (variant && isWatch(variant) && downloading) {
    return (
      <>
        <Waiting />
        <h2 class="centred">{t(`variant.${variant}`)}</h2>
        <WatchIntro watch={variant} />
      </>
    );
  }
  const fits = !variant || variant !== guide?.notFor;
  if (!fits || !scene || !sentence || !Picture || !downloading) return <Waiting />;
  return (
    <>
      <Waiting />
      <section class="guide stack" aria-label={t("guide.title")}>
        <h2 class="centred">{t("guide.title")}</h2>
        <Picture scene={scene} />
        <p class="centred" role="status">
          {t(sentence)}
        </p>
      </section>
      <div class="footer row">
        <button type="button" class="button" onClick={() => setStep(scenes.length)}>
          {t("guide.skip")}
        </button>
        <button
          type="button"
          class="button primary"
          onClick={() => setStep((step + 1) % scenes.length)}
        >
          {t(step + 1 < scenes.length ? "next" : "guide.again")}
        </button>
      </div>
    </>
  );
}
