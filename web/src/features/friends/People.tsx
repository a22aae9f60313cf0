import { useState } from "preact/hooks";
import type { PersonDetail } from "#generated/contract";
import { personName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { avatarOf, Face } from "../../ui/Face";
import { IconButton } from "../../ui/Icon";
import { Loaded, Problem } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { href } from "../../ui/routes";
import { Card } from "../../ui/Screen";
import { Claimed } from "./Changes";
import { ConfirmClaim } from "./Claim";
import { OwnDevicesDialog } from "./Devices";
import { FriendDialog } from "./FriendDialog";
import { Groups } from "./Groups";
import { devicesOf, type Plan, useEditing, useEveryone } from "./people-data";
import { MergeQuestions } from "./Questions";
import { ToReceipts } from "./ToReceipts";

export function People() {
  const loaded = useEveryone();
  const { error, edit, onUndo, disown } = useEditing();
  const [outcome, setOutcome] = useState<Plan | "disowned">();
  const [openedId, setOpened] = useState<number | "me">();
  const [claiming, setClaiming] = useState<PersonDetail>();
  const close = (): void => setOpened(undefined);
  return (
    <Loaded from={loaded}>
      {(people) => {
        const { me, friends: everyone } = people;
        const friends = everyone.filter((friend) => !friend.removed);
        const removed = everyone.filter((friend) => friend.removed);
        const opened = friends.find(({ person }) => person === openedId);
        return (
          <>
            <Groups people={people} />
            <Card>
              {friends.map((friend) => (
                <div key={friend.person} class="line person">
                  <a href={href({ screen: "friend", id: String(friend.person) })}>
                    <Face avatar={avatarOf(friend)} /> <Name>{personName(friend)}</Name>
                  </a>
                  <IconButton
                    icon="settings"
                    label={t("friends.edit", { name: personName(friend) })}
                    onClick={() => setOpened(friend.person)}
                  />
                </div>
              ))}
              {!friends.length && <p>{t("friends.nobody")}</p>}
            </Card>
            <Problem error={error} />
            <Claimed plan={outcome === "disowned" ? undefined : outcome} />
            <p class="good outcome" role="status">
              {outcome === "disowned" && t("devices.givenBack")}
            </p>
            <MergeQuestions />
            {onUndo && (
              <button type="button" class="button" onClick={onUndo}>
                {t("friends.undo")}
              </button>
            )}
            <button type="button" class="button" onClick={() => setOpened("me")}>
              {t("devices.own")}
            </button>
            <ToReceipts />
            {removed.length > 0 && (
              <details class="card">
                <summary>{t("friends.removed")}</summary>
                {removed.map((friend) => (
                  <Line
                    key={friend.person}
                    person={friend}
                    note={t("friends.restore")}
                    onClick={() => edit({ kind: "restore", devices: devicesOf(friend) })}
                  />
                ))}
              </details>
            )}
            {opened && (
              <FriendDialog
                friend={opened}
                others={friends.filter((friend) => friend !== opened)}
                onEdit={edit}
                onClaim={() => setClaiming(opened)}
                onClose={close}
              />
            )}
            {openedId === "me" && (
              <OwnDevicesDialog
                me={me}
                onSplit={(device) => disown(device, () => setOutcome("disowned"))}
                onClose={close}
              />
            )}
            {claiming && (
              <ConfirmClaim
                person={claiming}
                onDone={setOutcome}
                onClose={() => setClaiming(undefined)}
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function Line({ person, note, onClick }: { person: PersonDetail; note: string; onClick(): void }) {
  return (
    <button type="button" class="line" onClick={onClick}>
      <Name>{personName(person)}</Name> <small class="muted">{note}</small>
    </button>
  );
}
