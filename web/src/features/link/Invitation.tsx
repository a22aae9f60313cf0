// The two faces of a link: a result to beat, or the verdict for somebody who has played.

import "./invitation.css";
import type { Format, Person, SharedResult } from "#generated/contract";
import { Emblem } from "../../games/Emblem";
import { gameUi } from "../../games/registry";
import { dotted, marksText, personName, resultParts, resultText } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Face, lookOf } from "../../ui/Face";
import { verdictText, verdictTone } from "../result/verdict";
import type { Contest } from "./receiving";

interface InvitationProps {
  from: Person;
  result: SharedResult;
  /** Which game, and which day or format. */
  occasion: string;
  format?: Format | null;
  /** Without its picture, it leaves room for more below. */
  brief?: boolean;
}

export function Invitation({ from, result, occasion, format, brief }: InvitationProps) {
  const { main, rest, unit } = resultParts(result.game, result.result);
  const rule = gameUi(result.game).invitation?.(result.variant, format ?? null);
  return (
    <section class={brief ? "invitation brief" : "invitation"}>
      <Face look={lookOf(from)} />
      <p class="caps brass">{occasion}</p>
      <h2>{t(`invite.${unit}`, { name: personName(from), result: main })}</h2>
      <p class="small muted">{dotted(rest, marksText(result))}</p>
      <p>{rule ?? t("invite.rule")}</p>
      {!brief && (
        <div class="invitation-picture">
          <Emblem game={result.game} />
        </div>
      )}
    </section>
  );
}

export function Outcome({ contest, occasion }: { contest: Contest; occasion: string }) {
  const { own, verdict } = contest;
  if (!own) return null;
  return (
    <section class="invitation brief">
      <div class="faces">
        <Face look={lookOf(own)} />
        {verdict?.friend && <Face look={lookOf(verdict.friend)} />}
      </div>
      <p class="caps brass">{occasion}</p>
      {verdict ? (
        <h2 class={verdictTone(verdict)} data-testid="verdict">
          {verdictText(verdict)}
        </h2>
      ) : (
        <h2>{t("home.done", { result: resultText(own.result) })}</h2>
      )}
    </section>
  );
}
