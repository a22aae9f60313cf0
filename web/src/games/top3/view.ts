import type { GameState, Of } from "#generated/contract";
import {
  type GameScene,
  lessons,
  type Scored,
  type Top3View,
  type Types,
} from "#generated/games/top3";
import { t } from "../../i18n/sentences";

export type Top3Scene = GameScene;
export type Top3State = Of<GameState, Types>;
export type Row = Pick<Top3View, "kept" | "joker_at" | "scoring" | "cost" | "points" | "rolled">;

/** The attempt that the last move ended. It stays on the table until the next roll. */
export const endedRow = ({ events }: Top3Scene): Scored | undefined =>
  events.find((event) => event.type === "scored");

/** The legal moves of one kind, as the engine parses them. */
export const choicesOf = ({ legal }: Pick<Top3Scene, "legal">, kind: "keep" | "joker") =>
  legal.flatMap((move) => {
    const choice = lessons.choices[move];
    return choice?.kind === kind ? { move, face: choice.face } : [];
  });

/** The rolled dice in rising order. Those that make one move, or share a refusal, lie together. */
export function groupsOf(rolled: Row["rolled"]) {
  const groups: (Omit<Row["rolled"][number], "face"> & { faces: number[] })[] = [];
  for (const { face, move, refusal } of [...rolled].sort((a, b) => a.face - b.face)) {
    const last = groups.at(-1);
    if (last && (refusal ? last.refusal === refusal : last.move === move)) last.faces.push(face);
    else groups.push({ move, refusal, faces: [face] });
  }
  return groups;
}

export function moveName(move: string): string {
  const choice = lessons.choices[move];
  if (!choice) return t("move.roll");
  return t(
    choice.kind === "joker" && choice.face ? "top3.jokerFace" : `top3.move.${choice.kind}`,
    choice,
  );
}

export function sumText({ scoring, cost, points }: Row): string {
  const sum = scoring.join(" + ") + (cost ? ` − ${cost}` : "");
  return scoring.length > 1 || cost ? `${sum} = ${points}` : sum;
}

export function rowText({ kept, joker_at }: Row): string {
  const dice = kept.map((face, step) => (step === joker_at ? t("top3.jokerFace", { face }) : face));
  return dice.length ? t("top3.row", { dice: dice.join(", ") }) : t("top3.emptyRow");
}
