import type { ComponentChildren } from "preact";
import type { VariantId } from "#generated/contract";
import { isWatch } from "../../engine/constants";
import { t } from "../../i18n/sentences";
import { Waiting } from "../../ui/Loaded";
import { useEngineStatus } from "../../ui/status";
import { WatchIntro } from "./WatchIntro";

/** The wait for a game. On a watch its rules fill a download, in place of the children. */
export function Awaiting(props: { variant?: VariantId; children?: ComponentChildren }) {
  const { variant, children } = props;
  const { status } = useEngineStatus();
  const downloading = status.phase === "loading" && status.downloading;
  return (
    <>
      <Waiting />
      {variant && isWatch(variant) && downloading ? (
        <>
          <h2 class="centred">{t(`variant.${variant}`)}</h2>
          <WatchIntro watch={variant} />
        </>
      ) : (
        children
      )}
    </>
  );
}
