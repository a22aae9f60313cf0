import { t } from "../../i18n/sentences";
import { Loaded } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { useLicences } from "./licence-text";

/** A screen and not a link to the file, since the installed app has no Back button of its own. */
export function Licences() {
  return (
    <Screen title={t("settings.licences")}>
      <Loaded from={useLicences()}>
        {(text) => (
          <pre translate={false} class="code" lang="en">
            {text}
          </pre>
        )}
      </Loaded>
    </Screen>
  );
}
