import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { PersonDetail } from "#generated/contract";
import {
  activityOf,
  editFriend,
  everyone,
  type FriendChange,
  type FriendEdit,
  resultsOf,
  undoFriendChange,
} from "../../data/friends";
import { claim, disown, planClaim } from "../../data/own-devices";
import { useAction, useQuery } from "../../ui/services";

export type { DeviceActivity, FriendEdit } from "../../data/friends";
export type { ClaimPlan } from "../../data/own-devices";

/** This tab's changes to friends, the latest last. */
const changes = signal<FriendChange[]>([]);

export const useEveryone = () => useQuery(everyone, []);

export function usePeople() {
  const loaded = useEveryone();
  const action = useAction();
  const last = changes.value.at(-1);
  const edit = (player: number, how: FriendEdit): void =>
    action.run(async (data) => {
      const change = await editFriend(data, player, how);
      changes.value = [...changes.value, change];
    });
  const undo = (change: FriendChange): void =>
    action.run(async (data) => {
      await undoFriendChange(data, change);
      changes.value = changes.value.filter((other) => other !== change);
    });
  const onUndo = last && last.era === loaded.value?.era ? () => undo(last) : undefined;
  return { loaded, error: action.error, edit, onUndo };
}

/** What each of a person's devices has sent. */
export const useActivity = ({ devices }: PersonDetail) =>
  useQuery(
    async (data) => {
      const ids = devices.map((device) => device.player);
      const results = await resultsOf(data, ids);
      return new Map(ids.map((id) => [id, activityOf(results, id)]));
    },
    [devices.length],
  ).value;

export const useClaimPlan = (player: number) => useQuery((data) => planClaim(data, player), []);

/** `done` is the number of days that the last change restored or gave back. */
export function useOwnDevices() {
  const action = useAction();
  const [done, setDone] = useState<{ claimed: boolean; days: number }>();
  return {
    action,
    done,
    claim: (player: number, then?: () => void): void =>
      action.run(async (data, job) => {
        setDone(undefined);
        setDone({ claimed: true, days: (await claim(data, player, job)).days });
        then?.();
      }),
    disown: (device: number): void =>
      action.run(async (data, job) => {
        setDone(undefined);
        setDone({ claimed: false, days: await disown(data, device, job) });
      }),
  };
}
