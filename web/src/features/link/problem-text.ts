import type { ChatProblem } from "#generated/contract";
import { t } from "../../i18n/sentences";

/** Why a share code could not be read. */
export const problemText = (cause: ChatProblem["cause"]): string =>
  t(cause === "cut" || cause === "newer" ? `code.${cause}` : "code.damaged");
