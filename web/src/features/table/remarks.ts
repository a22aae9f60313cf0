// What the bots say.

import type { GameState } from "#generated/contract";
import { gameUi } from "../../games/registry";
import { moodOf } from "../../games/shared/story";
import { t } from "../../i18n/sentences";
import { asLevel } from "../../ui/avatars";

export interface Remark {
  seat: number;
  text: string;
}

type Occasion = "hello" | "good" | "bad" | "won" | "lost";

/** An occasion has several remarks, with `|` between them. A reload shows the same one. */
function said({ bots, count }: GameState, seat: number, occasion: Occasion): Remark | undefined {
  const level = asLevel(bots[seat]);
  const remarks = level ? t(`bot.${level}.${occasion}`).split(" | ") : [];
  const text = remarks[count % remarks.length];
  return text ? { seat, text } : undefined;
}

const firstBot = ({ bots, left }: GameState): number =>
  bots.findIndex((bot, seat) => bot && !left.includes(seat));

export function remarkAtTable(state: GameState): Remark | undefined {
  if (!state.count) return said(state, firstBot(state), "hello");
  const mood = moodOf(gameUi(state.game), state);
  return mood && said(state, state.events[0]?.seat ?? 0, mood);
}

export function remarkOnResult(state: GameState): Remark | undefined {
  if (state.winner === null) return undefined;
  return said(state, state.winner, "won") ?? said(state, firstBot(state), "lost");
}
