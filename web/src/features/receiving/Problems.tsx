import type { LineProblem } from "#generated/contract";
import { MOST_DEPTH } from "../../browser/files";
import { t } from "../../i18n/sentences";
import { Name } from "../../ui/Name";
import type { Arrival } from "./receiver";

const UNREAD_NAMED = 50;

/** Why a share code, or a backup's line, could not be read. */
export function problemText(cause: LineProblem["cause"], inBackup = false): string {
  const named = cause === "cut" || cause === "newer" ? cause : "damaged";
  return t(inBackup ? `error.${named}` : `code.${named}`);
}

function unreadText(why: Arrival["unread"][number]["why"]): string {
  // The sentence's own number is the limit for JSON.
  return why === "nested"
    ? t("error.too_deep", { MAX_DEPTH: MOST_DEPTH })
    : t(`paste.unread.${why}`);
}

export function Problems({ arrival }: { arrival: Arrival }) {
  const { source, unread, problems, problemCount } = arrival;
  const lines = [
    ...unread.slice(0, UNREAD_NAMED).map(({ file, why }) => ({ file, text: unreadText(why) })),
    ...problems.map(({ file, line, cause }) => ({
      file,
      text: `${t("error.line", { line })} ${problemText(cause, source === "backup")}`,
    })),
  ];
  const more = unread.length + problemCount - lines.length;
  if (!lines.length) return null;
  return (
    <ul class="points bad detail">
      {lines.map(({ file, text }, place) => (
        <li key={place}>
          {file && <Name>{file}</Name>}
          {file && " · "}
          {text}
        </li>
      ))}
      {more > 0 && <li>{t("paste.more", { n: more })}</li>}
    </ul>
  );
}
