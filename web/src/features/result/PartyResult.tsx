// What the result of a game for several players shows at a glance.

import "./party.css";
import type { ComponentChildren } from "preact";
import type { GameState, Party } from "#generated/contract";
import { gameUi } from "../../games/registry";
import { avatarsAt } from "../../games/shared/seats";
import { dotted } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Face } from "../../ui/Face";
import { Name } from "../../ui/Name";
import { HouseholdWins } from "../household/HouseholdWins";
import { Crowned } from "../table/Crowned";
import { remarkOnResult } from "../table/remarks";
import { chartText, headlineOf, othersOf, raceOf } from "./party-words";
import { RaceChart } from "./RaceChart";
import { Trophy } from "./Trophy";

interface PartyProps {
  state: GameState;
  party: Party;
}

export function PartyResult(
  props: Omit<PartyProps, "party"> & { party?: Party | null; children: ComponentChildren },
) {
  const { state, party, children } = props;
  const { winner, tally } = state;
  const avatars = avatarsAt(state);
  const { title, note } = headlineOf(state);
  const race = party && raceOf(state, party);
  const wins = party?.placings.map(({ seat }) => `${avatars[seat]?.name} ${tally?.[seat]}`) ?? [];
  const cheered = winner !== null && !state.bots[winner];
  return (
    <>
      <div class="party-hero">
        {winner === null ? (
          <div class="those-who-drew">
            {party?.first.map((seat) => (
              <Face key={seat} avatar={avatars[seat]} />
            ))}
          </div>
        ) : (
          <Trophy state={state} Frame={Crowned} cheer={cheered ? "victory" : undefined} />
        )}
        <div class="headline" role="status">
          <h2 data-testid="party-headline">{title}</h2>
          <p class="small muted">{note}</p>
        </div>
      </div>
      {race && <RaceChart {...race} avatars={avatars} first={party.first} />}
      {party && (
        <div class="party-talk">
          <Awards {...{ state, party }} />
          <HouseholdWins state={state} />
          {tally && (
            <p class="centred small brass">{t("result.tally", { wins: wins.join(", ") })}</p>
          )}
          {children}
        </div>
      )}
    </>
  );
}

function Awards({ state, party }: PartyProps) {
  const avatars = avatarsAt(state);
  const others = othersOf(state, party);
  // The score and the note are in smaller letters.
  const letters = others.flatMap(({ name, score, note }) => [
    name.length,
    dotted(score, note).length * 0.7,
  ]);
  return (
    <ol class="card awards" style={{ "--letters": Math.max(...letters) }} data-testid="awards">
      {others.map(({ seat, name, score, note, award }, place) => (
        <li key={seat} style={{ "--place": place }}>
          <Face avatar={avatars[seat]} />
          <p>
            <Name>{name}</Name> <small>{dotted(score, note)}</small>
          </p>{" "}
          {award && (
            <>
              <svg class="icon rosette" viewBox="-7 -7 38 38" aria-hidden="true">
                <circle cx="12" cy="12" r="16" pathLength="14" />
                <path d={award.mark} />
              </svg>
              <p>
                <b class="brass">{award.title}</b> <small>{award.why}</small>
              </p>
            </>
          )}
        </li>
      ))}
    </ol>
  );
}

/** What a bot at the table says of the result. */
export function LastWord({ state }: { state: GameState }) {
  const remark = remarkOnResult(state);
  const speaker = remark && avatarsAt(state)[remark.seat];
  if (!speaker) return null;
  return (
    <p class="bubble last-word">
      <Face avatar={speaker} /> <span class="unseen">{speaker.name}:</span> <q>{remark.text}</q>
    </p>
  );
}

/** What the glance has no room for. */
export function PartyDetails({ state, party }: PartyProps) {
  const { Recap } = gameUi(state.game);
  const [title, ...lines] = party.chart ? chartText(state, party.chart) : [];
  return (
    <>
      {Recap && <Recap state={state} />}
      {title && (
        <section class="card small" data-testid="race-text">
          <h2 class="caps">{title}</h2>
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </section>
      )}
    </>
  );
}
