import type { AnyEvent, GameState } from "#generated/contract";
import { botName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { asLevel, botAvatar } from "../../ui/avatars";
import { type NamedAvatar, namedAvatarsOf } from "../../ui/Face";

const FADED = "#aab1bd";

export const isDeparture = (event: AnyEvent | undefined): boolean =>
  event?.type === "left" || event?.type === "handed_over";

/** The seats as they are now: one that has left is grey, and a bot shows on a seat that it took. */
export const avatarsAt = ({ setup, bots, left }: GameState): NamedAvatar[] =>
  namedAvatarsOf(setup.seats).map((avatar, seat) => {
    const [bot, person] = [bots[seat], setup.seats[seat]];
    if (left.includes(seat)) return { ...avatar, colour: FADED };
    if (!bot || person?.bot) return avatar;
    const name = person?.name ? t("table.players.botFor", avatar) : botName(bot);
    return { ...avatar, name, portrait: botAvatar(asLevel(bot) ?? "steady").portrait };
  });
