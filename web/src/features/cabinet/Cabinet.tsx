import { shelves } from "#generated/watches";
import { t } from "../../i18n/sentences";
import { href } from "../../ui/routes";
import { TabScreen } from "../../ui/Screen";

export function Cabinet() {
  return (
    <TabScreen tab="cabinet" title={t("cabinet.title")}>
      {shelves.flat().map((watch) => (
        <a key={watch} class="line" href={href({ screen: "cabinet", watch })}>
          {t(`variant.${watch}`)}
        </a>
      ))}
    </TabScreen>
  );
}
