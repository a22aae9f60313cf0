import "./household-wins.css";
import type { GameState } from "#generated/contract";
import { numberText, t } from "../../i18n/sentences";
import { Face, namedAvatarsOf } from "../../ui/Face";
import { Name } from "../../ui/Name";
import { useWins } from "./household-data";

/** The all-time wins of a finished game's people. It is empty if none of them has a name. */
export function HouseholdWins({ state }: { state: GameState }) {
  const people = useWins(state);
  if (!people?.length) return null;
  const avatars = namedAvatarsOf(state.setup.seats);
  return (
    <section class="card home-wins" data-testid="household-wins">
      <h2 class="caps">{t("household.allTime")}</h2>
      <ul>
        {people.map(({ seat, name, wins, won }) => (
          <li key={seat} title={name}>
            <Face avatar={avatars[seat]} />
            <span class="unseen">
              <Name>{name}</Name>:
            </span>{" "}
            <b class={won ? "serif brass" : "serif"}>{numberText(wins)}</b>{" "}
            {won && (
              <small class="good">
                <span aria-hidden="true">+1</span>
                <span class="unseen">{t("household.withThis")}</span>
              </small>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
