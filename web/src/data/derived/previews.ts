// What a table is drawn from before the engine has answered.

import type { GameState, Preview } from "#generated/contract";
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
