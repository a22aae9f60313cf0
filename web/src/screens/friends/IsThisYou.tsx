import { useState } from "preact/hooks";
import type { Person } from "../../engine/types";
import { personName } from "../../i18n/format";
import { t } from "../../i18n/language";
import { claim } from "../../store/league";
import { Problem, Waiting } from "../../ui/Loaded";
import { useAction } from "../../ui/load";
import { Card } from "../../ui/Screen";

/** A player's own shared results bring their days and streak to a new device. */
export function IsThisYou({ senders }: { senders: Person[] }) {
  const action = useAction();
  const [restored, setRestored] = useState<number>();
  const restore = (sender: Person) =>
    action.run(async () => setRestored(await claim(sender.player)));
  const asking = restored === undefined && !action.busy;
  return (
    <Card title={t("friends.isThisYou")}>
      <p class={asking ? "small muted" : "good"} role="status">
        {restored === undefined
          ? t("friends.isThisYou.text")
          : t("friends.restored", { n: restored })}
      </p>
      {asking &&
        senders.map((sender) => (
          <button key={sender.player} type="button" class="button" onClick={() => restore(sender)}>
            {t("friends.iAm", { name: personName({ ...sender, me: false }) })}
          </button>
        ))}
      {action.busy && <Waiting />}
      <Problem error={action.error} />
    </Card>
  );
}
