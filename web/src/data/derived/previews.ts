// What a table is drawn from before the engine has answered.

import type { DailyId, GameState, Preview } from "#generated/contract";
import { openings } from "#generated/openings";
import { constants, hasTable } from "../../engine/constants";

/** What one version of the engine made of a record. */
export interface PreviewCache {
  version: string;
  preview: Preview;
}

export const cacheOf = ({ record, ...preview }: GameState): PreviewCache | undefined =>
  hasTable(preview) ? { version: constants.engine_version, preview } : undefined;

export const previewIn = (cache: PreviewCache | undefined): Preview | undefined =>
  cache?.version === constants.engine_version ? cache.preview : undefined;

/** A daily before its first move, which the engine made at build time. */
export function openingOf(daily: DailyId, today: string): Preview | undefined {
  const opening = openings[daily];
  return opening && JSON.parse(JSON.stringify(opening).replaceAll("{date}", today));
}
