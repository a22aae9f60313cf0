import type { Cabinet, WatchStars } from "#generated/contract";
import { shelves, type WatchId } from "#generated/watches";
import { dueStamp } from "../../data/derived/stars";
import { constants } from "../../engine/constants";
import { useQuery, useServices } from "../../ui/services";

export const STARS_A_WATCH = constants.star_tests.length;
export const WATCHES = shelves.flat();

/** As last counted, so that it needs no engine. The background keeps it true. */
export const useCabinet = (): Cabinet => useServices().data.local.stars.value.cabinet;

/** Whether stars may be missing, as after an import of many games. */
export function useCounting(): boolean {
  const { stamp, cabinet } = useServices().data.local.stars.value;
  const due = useQuery(dueStamp, []).value;
  if (!cabinet.watches.length) return Boolean(due) && due !== stamp;
  return cabinet.watches.some(({ ungraded }) => ungraded.length);
}

/** Whether this game earned its watch's last star. */
export const useEarnedLastStar = (id: string): boolean =>
  useCabinet().watches.some(({ earned }) => earned[STARS_A_WATCH - 1]?.id === id);

export const starsOf = ({ watches }: Cabinet, watch: WatchId): WatchStars | undefined =>
  watches.find(({ variant }) => variant === watch);

export const earnedOn = (cabinet: Cabinet, watches: WatchId[]): number =>
  watches.reduce((sum, watch) => sum + (starsOf(cabinet, watch)?.earned.length ?? 0), 0);

export const shelfOf = (watch: WatchId): number =>
  shelves.findIndex((shelf) => shelf.includes(watch));
