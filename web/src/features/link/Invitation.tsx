// The top of a link's screen: a result to beat, or the verdict for somebody who has played.

import "./invitation.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Format, Person, SharedResult, Standing } from "#generated/contract";
import { dailyUi } from "../../dailies/registry";
import { GAMES, gameAmong, gameOfVariant, isDaily, isWatch } from "../../engine/constants";
import { gameUi } from "../../games/registry";
import { dotted, marksText, personName, resultParts, resultText } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { avatarOf, Face } from "../../ui/Face";
import { go } from "../../ui/router";
import { href, type Route } from "../../ui/routes";
import { Offer, useOffered } from "../lesson/Offer";
import { verdictText, verdictTone } from "../result/verdict";
import { WatchIntro } from "../table/WatchIntro";
import type { Contest } from "./contests";

type ToBeat = Pick<
  SharedResult,
  "game" | "variant" | "date" | "result" | "hinted" | "practice" | "late"
>;

const dailyUiOf = ({ game, date }: ToBeat) => (date && isDaily(game) ? dailyUi(game) : null);

/** A hinted or practice game has no ghost, so it cannot be raced. */
function acceptText(from: Person, result: SharedResult): string {
  const { hinted, practice } = result;
  const words = dailyUiOf(result)?.words;
  if (words) return words.accept();
  return hinted || practice ? t("friends.playSame") : t("invite.race", { name: personName(from) });
}

interface AcceptProps {
  /** The result to beat. Without one, the first game is played. */
  result?: Standing;
  text?: string;
  /** Accepts without a tap. */
  atOnce: boolean;
  /** With an address it is a link. */
  to?: Route;
  onAccept?(): void;
  /** A second button, for a player who is not offered the lesson. */
  children?: ComponentChildren;
}

/** The way to the table, and for a newcomer the way there through the lesson. */
export function Accept({ result, text: given, atOnce, to, onAccept, children }: AcceptProps) {
  const game = gameAmong(GAMES, result && gameOfVariant(result.variant));
  const offered = useOffered(game);
  useLayoutEffect(() => {
    // A watch has other rules than the lesson, and the invitation tells them.
    if (!atOnce || (result && isWatch(result.variant))) return;
    onAccept?.();
    if (to) go(to);
  }, []);
  const own = { class: "button primary", "data-testid": "accept", onClick: onAccept };
  const text = given ?? (result && acceptText(result, result));
  return (
    <div class="row accepting">
      {offered && (
        <Offer game={game} class="button">
          {t("teacher.offer")} <small>{t("teacher.length")}</small>
        </Offer>
      )}
      {!offered && children}
      {to ? (
        <a href={href(to)} {...own}>
          {text}
        </a>
      ) : (
        <button type="button" {...own}>
          {text}
        </button>
      )}
    </div>
  );
}

interface InvitationProps {
  from: Person;
  result: ToBeat;
  /** Which game, and which day or format. */
  occasion?: string;
  format?: Format | null;
  /** Replaces the result to beat. */
  headline?: string;
  /** Leaves out the picture, to make room below. */
  brief?: boolean;
}

export function Invitation({ from, result, occasion, format, headline, brief }: InvitationProps) {
  const { main, rest, unit } = resultParts(result.game, result.result);
  const daily = dailyUiOf(result);
  const { variant, date } = result;
  const game = gameOfVariant(variant);
  const ui = game && gameUi(game);
  const rule = ui ? ui.invitation?.(variant, format ?? null) : daily?.words?.invitation();
  const picture = daily && date ? <daily.Emblem date={date} /> : ui?.Emblem && <ui.Emblem />;
  return (
    <section class={brief ? "invitation brief" : "invitation"}>
      <Face avatar={avatarOf(from)} />
      <p class="caps brass">{occasion}</p>
      <h2>{headline ?? t(`invite.${unit}`, { name: personName(from), result: main })}</h2>
      {!headline && <p class="small muted">{dotted(rest, marksText(result))}</p>}
      {isWatch(variant) ? (
        <>
          <p>{brief ? t(`variant.${variant}.note`) : t("invite.rule")}</p>
          {!brief && <WatchIntro watch={variant} />}
        </>
      ) : (
        <>
          <p>{rule ?? t("invite.rule")}</p>
          {!brief && <div class="invitation-picture">{picture}</div>}
        </>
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
        <Face avatar={avatarOf(own)} />
        {verdict?.friend && <Face avatar={avatarOf(verdict.friend)} />}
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
