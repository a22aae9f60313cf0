import { useEffect, useState } from "preact/hooks";
import { takeFromInbox } from "../../browser/inbox";
import { BASE } from "../../browser/scope";
import { t } from "../../i18n/sentences";
import { hasHandover } from "../../ui/handover";
import { replace } from "../../ui/router";
import type { RouteTo } from "../../ui/routes";
import { Screen } from "../../ui/Screen";
import { Receiving } from "../receiving/Receiving";
import { refuseIfBare, useFileReceiver } from "../receiving/receiver";
import { PasteBox } from "./PasteBox";

export function Paste({ whose }: Pick<RouteTo<"paste">, "whose">) {
  const receiver = useFileReceiver();
  useEffect(() => {
    if (whose !== "shared") return;
    replace({ screen: "paste" });
    const read = (shared: Blob[]): void =>
      receiver.takeFiles(shared, (found) => {
        if (!shared.some((part) => part instanceof File)) refuseIfBare(found, "no_file");
      });
    takeFromInbox(BASE).then(read, () => read([]));
  }, [whose]);
  // What came without the form is the news, so it stands above it.
  const [handedOver, setHandedOver] = useState(false);
  if (hasHandover() && !handedOver) setHandedOver(true);
  return (
    <Screen title={t("friends.add")}>
      {handedOver && <Receiving receiver={receiver} />}
      <PasteBox receiver={receiver} label={t("paste.label")} />
      {whose === "mine" && <p class="small brass">{t("paste.mine")}</p>}
      {!handedOver && <Receiving receiver={receiver} />}
      <p class="small muted">{t("paste.privacy")}</p>
    </Screen>
  );
}
