// The attempts so far: a strip at the table, and a list beside it.

import type { Types } from "#generated/games/top3";
import { t } from "../../i18n/sentences";
import { Face } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { href } from "../../ui/routes";
import type { AtTable, Ghost } from "../shared/game-ui";
import { avatarsAt } from "../shared/seats";
import { seatOnShow } from "../shared/story";
import type { Top3State } from "./view";

const CELLS = 10;

/** The indexes of the latest attempts, and of those to come if their number is known. */
function latest({ attempt, attempts_each }: Top3State["view"], most: number): number[] {
  const end = Math.max(attempt, Math.min(attempts_each ?? most, most));
  return Array.from({ length: Math.min(end, most) }, (_, place) => Math.max(0, end - most) + place);
}

/** A ghost's points, under the attempts that they were made on. Its chip tells the total. */
function GhostRow({ ghost: { scores, colour }, attempts }: { ghost: Ghost; attempts: number[] }) {
  return (
    <div class="ghost-row" style={{ "--seat": colour }} aria-hidden="true">
      {attempts.map((attempt) => {
        const total = scores[attempt];
        return <b key={attempt}>{total !== undefined && total - (scores[attempt - 1] ?? 0)}</b>;
      })}
    </div>
  );
}

/** The mover's attempts, as a link to the score sheet. A puzzle has no id, and no sheet. */
export function Gauges({ state, ghosts = [] }: AtTable<Types>) {
  const { view, to_move } = state;
  const points = view.sheet.at(-1)?.points[seatOnShow(state)] ?? [];
  const attempts = latest(view, CELLS);
  const sheet = {
    screen: "sheet",
    game: state.game,
    id: state.count ? state.id : undefined,
  } as const;
  return (
    <div class="top3-gauges">
      <a class="attempts" href={state.id ? href(sheet) : undefined}>
        {attempts.map((attempt) => (
          <b
            key={attempt}
            class={to_move !== null && attempt === points.length ? "serif current" : "serif"}
            aria-hidden="true"
          >
            {points[attempt]}
          </b>
        ))}
        {state.id && (
          <span class="to-sheet">
            <Icon name="sheet" />
            {t("sheet.short")}
          </span>
        )}
      </a>
      {!view.games_won &&
        ghosts.map((ghost, place) => <GhostRow key={place} {...{ ghost, attempts }} />)}
    </div>
  );
}

/** This game's part of the score sheet. */
export function Turns({ state }: { state: Top3State }) {
  const { view, to_move } = state;
  const avatars = avatarsAt(state);
  const points = view.sheet.at(-1)?.points ?? [];
  const attempts = latest(view, CELLS);
  return (
    <div class="card attempt-table" style={{ "--rows": attempts.length }}>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{t("top3.sheet.attempt")}</span>
            </th>
            {avatars.map((avatar, seat) => (
              <th key={seat} scope="col" title={avatar.name}>
                <Face avatar={avatar} /> <span class="unseen">{avatar.name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {attempts.map((attempt) => (
            <tr key={attempt}>
              <th scope="row">{attempt + 1}</th>
              {points.map((own, seat) => (
                <td key={seat} class="serif brass">
                  {own[attempt] ?? (seat === to_move && attempt === own.length && "…")}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
