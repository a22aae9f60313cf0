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
import { ConfirmClaim, OwnDevicesOutcome } from "./Claim";
import { OwnDevicesDialog } from "./Devices";
import { FriendDialog } from "./FriendDialog";
import { useOwnDevices, usePeople } from "./people-data";

export function People() {
  const { loaded, error, edit, onUndo } = usePeople();
  const ownDevices = useOwnDevices();
  const [openedId, setOpened] = useState<number | "me">();
  const [claiming, setClaiming] = useState<PersonDetail>();
  const close = (): void => setOpened(undefined);
  return (
    <Loaded from={loaded}>
      {({ me, friends: everyone }) => {
        const friends = everyone.filter((friend) => !friend.removed);
        const removed = everyone.filter((friend) => friend.removed);
        const opened = friends.find(({ player }) => player === openedId);
        return (
          <>
            <Card>
              {friends.map((friend) => (
                <div key={friend.player} class="line person">
                  <a href={href({ screen: "friend", id: String(friend.player) })}>
                    <Face avatar={avatarOf(friend)} /> <Name>{personName(friend)}</Name>
                  </a>
                  <IconButton
                    icon="settings"
                    label={t("friends.edit", { name: personName(friend) })}
                    onClick={() => setOpened(friend.player)}
                  />
                </div>
              ))}
              {!friends.length && <p>{t("friends.nobody")}</p>}
            </Card>
            <Problem error={error} />
            <OwnDevicesOutcome of={ownDevices} />
            {onUndo && (
              <button type="button" class="button" onClick={onUndo}>
                {t("friends.undo")}
              </button>
            )}
            <button type="button" class="button" onClick={() => setOpened("me")}>
              {t("devices.own")}
            </button>
            {removed.length > 0 && (
              <details class="card">
                <summary>{t("friends.removed")}</summary>
                {removed.map((friend) => (
                  <Line
                    key={friend.player}
                    person={friend}
                    note={t("friends.restore")}
                    onClick={() => edit(friend.player, { type: "bring_back" })}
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
              <OwnDevicesDialog me={me} onSplit={ownDevices.disown} onClose={close} />
            )}
            {claiming && (
              <ConfirmClaim
                person={claiming}
                onConfirm={() => ownDevices.claim(claiming.player)}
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
