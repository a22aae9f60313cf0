// The lesson, offered to a newcomer who is on the way to a game.

import "./offer.css";
import type { ComponentChildren } from "preact";
import type { GameId, VariantId } from "#generated/contract";
import { gameUi } from "../../games/registry";
import { t } from "../../i18n/sentences";
import { href } from "../../ui/routes";
import { useEngineStatus } from "../../ui/status";
import { Awaiting } from "../table/Awaiting";
import { lessonOf, useLessonOffers } from "../today/home-data";
import { takeOffer } from "./visit";

export const useOffered = (game: GameId): boolean =>
  useLessonOffers()(game) && Boolean(gameUi(game).lesson);

export function Offer(props: { game: GameId; class: string; children: ComponentChildren }) {
  return (
    <a
      class={props.class}
      data-testid="lesson"
      href={href(lessonOf(props.game))}
      onClick={takeOffer}
    >
      {props.children}
    </a>
  );
}

/** The wait for the engine. A first visit's download is long enough for the lesson. */
export function OfferWhileWaiting({ game, variant }: { game: GameId; variant?: VariantId }) {
  const { status } = useEngineStatus();
  const offered = useOffered(game) && status.phase === "loading" && status.downloading;
  return (
    <>
      <Awaiting variant={variant}>
        {offered && (
          <div class="welcome">
            <div class="owl" />
            <h2>{t("teacher.hello")}</h2>
            <p>{t("teacher.meanwhile")}</p>
          </div>
        )}
      </Awaiting>
      {offered && (
        <div class="footer">
          <Offer game={game} class="button primary">
            {t("teacher.offer")} <small>{t("teacher.length")}</small>
          </Offer>
        </div>
      )}
    </>
  );
}
