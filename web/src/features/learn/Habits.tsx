// What the Watchmaker has seen in the player's latest games.

import type { GameId, Habit } from "#generated/contract";
import { gameUi } from "../../games/registry";
import { amountText, gameName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { botAvatar } from "../../ui/avatars";
import { Face } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { href } from "../../ui/routes";
import { OwnerQuestion } from "../household/HouseholdTile";
import type { GameLearning } from "./learning";

const habitName = (game: GameId, habit: string): string =>
  gameUi(game).coach?.ideas?.habit(habit) ?? "";

function priceText({ unit }: Habit, price: number): string {
  const amount = amountText(unit, price);
  return t(unit === "chance" ? "learn.price.chance" : "learn.price", { amount });
}

export const Habits = ({ all }: { all: GameLearning[] }) => (
  <>
    <SeenHabits all={all} />
    <OwnerQuestion />
  </>
);

function SeenHabits({ all }: { all: GameLearning[] }) {
  const seen = all.filter(({ costliest, improved }) => costliest || improved);
  if (seen.length) return seen.map((own) => <GameHabits key={own.game} {...own} />);
  const played = all.some(({ ideas }) => ideas.some(({ decisions }) => decisions));
  const enough = all.some((own) => own.enough);
  return (
    <div class="card remark">
      <Face avatar={botAvatar("watchmaker")} />
      <p class="small">{t(enough ? "learn.noHabit" : played ? "learn.tooFew" : "learn.welcome")}</p>
    </div>
  );
}

function GameHabits({ game, costliest, improved }: GameLearning) {
  return (
    <section class="card stack" data-testid="habit">
      <h2 class="caps">{t("learn.habits", { game: gameName(game) })}</h2>
      {costliest && (
        <div class="remark">
          <Face avatar={botAvatar("watchmaker")} />
          <p>
            <b>{habitName(game, costliest.habit)}.</b>{" "}
            {t("learn.costs", { price: priceText(costliest, costliest.price) })}
          </p>
        </div>
      )}
      {improved && (
        <p class="small good improved">
          <Icon name="check" />
          {t(improved.price ? "learn.improved" : "learn.cured", {
            habit: habitName(game, improved.habit),
            now: priceText(improved, improved.price),
            before: priceText(improved, improved.earlier_price),
          })}
        </p>
      )}
      {costliest && (
        <a class="button primary" href={href({ screen: "idea", game, idea: costliest.idea })}>
          {t("learn.workOnIt")}
        </a>
      )}
    </section>
  );
}
