import { isolated } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { OnwardTile } from "../../ui/OnwardTile";
import { present, useHousehold } from "./household-data";

const TO = { screen: "household" } as const;

export function HouseholdTile() {
  const people = useHousehold().value;
  if (!people?.length) return null;
  const [first, second] = present(people).sort((a, b) => b.wins - a.wins);
  const note =
    first && first.wins > (second?.wins ?? 0)
      ? t("household.leader", { name: isolated(first.name) })
      : t("household.tileNote");
  return <OnwardTile to={TO} title={t("household.title")} note={note} />;
}

/** Shows while several people play here, and none is known to be the device's owner. */
export function OwnerQuestion() {
  const people = useHousehold().value ?? [];
  if (present(people).length < 2 || people.some(({ owner }) => owner)) return null;
  return (
    <OnwardTile to={TO} title={t("household.whichIsYou")} note={t("household.whichIsYou.note")} />
  );
}
