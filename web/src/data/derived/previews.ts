// What a table is drawn from before the engine has answered.

import type { GameState, Preview } from "#generated/contract";
import { constants, gameOfVariant, hasTable } from "../../engine/constants";

/** What some build's engine made of a record. `version` stands for the preview's types. */
export interface PreviewCache {
  version: string;
  preview: Preview;
}

export const cacheOf = ({ record, ...preview }: GameState): PreviewCache => ({
  version: constants.preview_version,
  preview,
});

/** Another build's preview is drawn if its types are this one's, and its variant is known here. */
export function previewIn(cache: PreviewCache | undefined): Preview | undefined {
  if (cache?.version !== constants.preview_version) return undefined;
  const { preview } = cache;
  return !hasTable(preview) || gameOfVariant(preview.setup.variant) ? preview : undefined;
}
