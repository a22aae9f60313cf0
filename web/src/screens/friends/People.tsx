import { useMemo, useState } from "preact/hooks";
import { ask } from "../../engine/client";
import { facts } from "../../engine/facts";
import type { Filed, Friend, RosterChange } from "../../engine/types";
import { personName } from "../../i18n/format";
import { t } from "../../i18n/language";
import {
  arrivals,
  changeFriend,
  earlierRosters,
  resultsOf,
  undoFriendChange,
} from "../../store/league";
import { roster } from "../../store/profile";
import { Dialog } from "../../ui/Dialog";
import { Tallies } from "../../ui/figures";
import { Loaded } from "../../ui/Loaded";
import { useLoad } from "../../ui/load";
import { Card } from "../../ui/Screen";
import { IsThisYou } from "./IsThisYou";

export function People() {
  const known = roster();
  const loaded = useLoad(() => ask("friends", { roster: known }), [known]);
  // Every comparison needs these, so they are read once, while the player picks a friend.
  const ownResults = useMemo(
    () => ask("own_devices", { roster: known }).then(comparedResults),
    [known, arrivals.value],
  );
  const [opened, setOpened] = useState<Friend>();
  const [claimed, setClaimed] = useState<Friend>();
  return (
    <Loaded from={loaded}>
      {(everyone) => {
        const friends = everyone.filter((friend) => !friend.removed);
        const removed = everyone.filter((friend) => friend.removed);
        return (
          <>
            <Card>
              {friends.map((friend) => (
                <button
                  key={friend.player}
                  type="button"
                  class="line"
                  onClick={() => setOpened(friend)}
                >
                  <bdi>{personName(friend)}</bdi> <small class="muted">{t("friends.open")}</small>
                </button>
              ))}
              {!friends.length && <p>{t("friends.nobody")}</p>}
            </Card>
            {earlierRosters.value.length > 0 && (
              <button type="button" class="button" onClick={undoFriendChange}>
                {t("friends.undo")}
              </button>
            )}
            {removed.length > 0 && (
              <details class="card">
                <summary>{t("friends.removed")}</summary>
                {removed.map((friend) => (
                  <button
                    key={friend.player}
                    type="button"
                    class="line"
                    onClick={() => changeFriend(friend.player, { removed: false })}
                  >
                    <bdi>{personName(friend)}</bdi>{" "}
                    <small class="muted">{t("friends.restore")}</small>
                  </button>
                ))}
              </details>
            )}
            {opened && (
              <FriendDialog
                friend={opened}
                ownResults={ownResults}
                others={friends.filter(({ player }) => player !== opened.player)}
                onClaim={() => setClaimed(opened)}
                onClose={() => setOpened(undefined)}
              />
            )}
            {claimed && <IsThisYou senders={[claimed]} />}
          </>
        );
      }}
    </Loaded>
  );
}

async function comparedResults(devices: number[]): Promise<Partial<Filed>[]> {
  const results = await resultsOf(devices);
  // Years of results cross to the worker, so only the fields that count go.
  return results.map(({ player, game, date, result, hinted, practice, received }) => {
    return { player, game, date, result, hinted, practice, received };
  });
}

async function headToHead(friend: Friend, ownResults: Promise<Partial<Filed>[]>) {
  const results = (await Promise.all([ownResults, comparedResults(friend.devices)])).flat();
  return ask("head_to_head", { friend: friend.player, results, roster: roster() });
}

interface FriendDialogProps {
  friend: Friend;
  ownResults: Promise<Partial<Filed>[]>;
  others: Friend[];
  onClaim(): void;
  onClose(): void;
}

function FriendDialog({ friend, ownResults, others, onClaim, onClose }: FriendDialogProps) {
  const tallies = useLoad(() => headToHead(friend, ownResults), []);
  const [name, setName] = useState(friend.name);
  const [sameAs, setSameAs] = useState("");
  const change = (how: RosterChange) => (event: Event) => {
    event.preventDefault();
    onClose();
    if (sameAs === "me" && "same_as" in how) onClaim();
    else void changeFriend(friend.player, how);
  };
  return (
    <Dialog title={personName(friend)} onClose={onClose}>
      <h3 class="small muted">{t("friends.headToHead")}</h3>
      <Loaded from={tallies}>
        {(byGame) => (
          <Tallies
            rows={Object.entries(byGame).map(([game, tally]) => [t(`${game}.name`), tally])}
          />
        )}
      </Loaded>
      <form class="with-button" onSubmit={change({ name })}>
        <label class="field">
          <span class="small muted">{t("friends.name")}</span>
          <input
            maxLength={facts.limits.name}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button">
          {t("friends.rename")}
        </button>
      </form>
      <form class="with-button" onSubmit={change({ same_as: Number(sameAs) })}>
        <label class="field">
          <span class="small muted">{t("friends.sameAs")}</span>
          <select
            required
            value={sameAs}
            onChange={(event) => setSameAs(event.currentTarget.value)}
          >
            <option value="">–</option>
            <option value="me">{t("you")}</option>
            {others.map((other) => (
              <option key={other.player} value={other.player}>
                {personName(other)}
              </option>
            ))}
          </select>
        </label>
        <button type="submit" class="button">
          {t("friends.merge")}
        </button>
      </form>
      <button type="button" class="button danger" onClick={change({ removed: true })}>
        {t("friends.remove")}
      </button>
    </Dialog>
  );
}
