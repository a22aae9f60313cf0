import { useEffect, useState } from "preact/hooks";
import type { Format, GameId, Seat, VariantId } from "#generated/contract";
import type { WatchId } from "#generated/watches";
import { memory, settings } from "../../data/preferences";
import { GAMES, gameAmong, gameInfo, gameOfVariant } from "../../engine/constants";
import { gameUi } from "../../games/registry";
import { resultText } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { OwnAnimalChoice } from "../../ui/AnimalChoice";
import { asAnimal } from "../../ui/avatars";
import { Choice, GameChoice, Switch } from "../../ui/fields";
import { enterGoesOn, NumberInput } from "../../ui/inputs";
import { Problem } from "../../ui/Loaded";
import { href, type Way } from "../../ui/routes";
import { Card, Screen } from "../../ui/Screen";
import { useEngineStatus, useOverview } from "../../ui/status";
import { HouseholdChoice } from "../household/HouseholdChoice";
import { useNamesNow, usePeopleNamed } from "../household/household-data";
import { Awaiting } from "./Awaiting";
import { useBeginning } from "./begin";
import { ChosenWatch } from "./ChosenWatch";
import { SeatList } from "./SeatList";
import {
  hasRoom,
  namedSeats,
  type Place,
  person,
  typedName,
  withAnimals,
  withNamesNow,
  withSeated,
  withUnseated,
} from "./seating";

interface Rules {
  game: GameId;
  variant: VariantId;
  format: Format | null;
}

/** The form as it was left for the household's screen. */
let draft: { way: Way; watch?: WatchId; rules: Rules; seats: Place[] } | undefined;

function takeDraft(way: Way, watch?: WatchId) {
  const left = draft;
  draft = undefined;
  return left?.way === way && left.watch === watch ? left : undefined;
}

function gamesFor(way: Way): GameId[] {
  if (way === "bots") return GAMES.filter((game) => gameInfo(game).bots.length);
  return GAMES.filter((game) => way !== "real" || gameUi(game).realDiceNote);
}

function firstSeats(way: Way): Seat[] {
  if (way === "solo" || way === "link") return [person()];
  if (way === "bots") return [person(), { ...person(), bot: "steady" }];
  const { names, animals } = memory.value;
  if (names.length < 2) return [person(), person()];
  return names.map((name, place) => ({
    ...person(String(name)),
    animal: asAnimal(animals[place]),
  }));
}

/** Several people are offered again next time. The player's own seat gives them its animal. */
function remember(game: GameId, seats: Seat[], isOwn: (seat: Seat) => boolean): void {
  const people = seats.filter((seat) => !seat.bot);
  const animals = people.map((seat) => seat.animal ?? "");
  memory.set(
    people.length > 1 ? { game, names: people.map(({ name }) => name), animals } : { game },
  );
  if (people.length === 1 && people.every(isOwn) && animals[0])
    settings.set({ animal: animals[0] });
}

/** A bot that this game lacks becomes one that it has, or else a person. */
function seatsFor(game: GameId, seats: Place[]): Place[] {
  const { bots } = gameInfo(game);
  const stays = ({ bot }: Seat): boolean => !bot || bots.some((level) => level === bot);
  return seats.map((seat) => (stays(seat) ? seat : { ...seat, bot: bots[0] ?? null }));
}

function firstRules(game: GameId, solo: boolean): Rules {
  const { variants, solo_format, table_format } = gameInfo(game);
  const variant = gameUi(game).preferredVariant?.(settings.value) ?? variants[0]?.name;
  return { game, variant: variant as VariantId, format: solo ? solo_format : table_format };
}

/** The first seats' people may have been renamed, merged or removed since they sat there. */
function useSeats(first: () => Place[]) {
  const [seats, setSeats] = useState(first);
  const namesNow = useNamesNow(seats.map(typedName));
  useEffect(() => {
    if (namesNow) setSeats((earlier) => withNamesNow(earlier, namesNow));
  }, [namesNow]);
  return [seats, setSeats] as const;
}

export function NewGame({ way, watch }: { way: Way; watch?: WatchId }) {
  const byLink = way === "link";
  const [solo, real, games] = [way === "solo" || byLink, way === "real", gamesFor(way)];
  const [left] = useState(() => takeDraft(way, watch));
  const [rules, setRules] = useState<Rules>(
    () =>
      left?.rules ??
      (watch
        ? { ...firstRules(gameAmong(games, gameOfVariant(watch)), solo), variant: watch }
        : firstRules(gameAmong(games, memory.value.game), solo)),
  );
  const [chosenSeats, setSeats] = useSeats(() => left?.seats ?? firstSeats(way));
  const { people, personOf } = usePeopleNamed(chosenSeats.map(typedName));
  const [rollOff, setRollOff] = useState(true);
  const [headStarts, setHeadStarts] = useState(false);
  const beginning = useBeginning();
  const { status } = useEngineStatus();

  const { game, variant, format } = rules;
  const { variants, bots } = gameInfo(game);
  const { realDiceNote } = gameUi(game);
  const seats = withAnimals(seatsFor(game, chosenSeats), people, personOf);
  const seated = seats.map((seat) => personOf(typedName(seat)));
  const maxHeadStart =
    (seats.length > 1 && variants.find(({ name }) => name === variant)?.max_head_start) || 0;
  const headStart = headStarts ? maxHeadStart : 0;
  const start = (event: Event): void => {
    event.preventDefault();
    remember(game, seats, (seat) => personOf(typedName(seat))?.owner ?? true);
    const named = solo ? [person()] : namedSeats(seats, headStart > 0, personOf);
    const setup = { variant, format, seats: named, real_dice: real };
    if (byLink) beginning.challenge(setup);
    else beginning.newGame(setup, rollOff);
  };
  if (beginning.busy && status.phase !== "ready") {
    return (
      <Screen title={t(`way.${way}`)}>
        <Awaiting variant={variant} />
      </Screen>
    );
  }
  return (
    <Screen title={t(`way.${way}`)}>
      <form class="stack grow" onSubmit={start} onKeyDown={enterGoesOn}>
        {byLink && <p class="centred">{t("setup.byLink")}</p>}
        {watch ? (
          <ChosenWatch watch={watch} />
        ) : (
          <RulesChoice
            {...{ games, rules, solo }}
            withRecord={way === "solo"}
            onChange={setRules}
          />
        )}
        {solo && (
          <Card>
            <OwnAnimalChoice />
          </Card>
        )}
        {!solo && (
          <section class="card stack">
            <div class="spread players-head">
              <h2>{t("setup.players")}</h2>
              {people.length > 0 && (
                <a
                  class="quiet-action"
                  data-testid="to-household"
                  href={href({ screen: "household" })}
                  onClick={() => {
                    draft = { way, watch, rules, seats };
                  }}
                >
                  {t("household.title")}
                </a>
              )}
            </div>
            <HouseholdChoice
              {...{ people, seated }}
              full={!hasRoom(seats)}
              onTap={(own) =>
                setSeats(
                  seated.includes(own)
                    ? withUnseated(seats, seated.indexOf(own))
                    : withSeated(seats, own.name),
                )
              }
            />
            <SeatList
              seats={seats}
              onChange={setSeats}
              bots={real ? [] : bots}
              maxHeadStart={headStart}
            />
            {!real && seats.length > 1 && (
              <Switch label={t("setup.rollOff")} checked={rollOff} onChange={setRollOff} />
            )}
            {maxHeadStart > 0 && (
              <Switch
                label={t("setup.headStart")}
                note={t("setup.headStart.note")}
                checked={headStarts}
                onChange={setHeadStarts}
              />
            )}
          </section>
        )}
        {real && realDiceNote && (
          <p class="small muted">{`${t("setup.realNote")} ${t(realDiceNote)}`}</p>
        )}
        <Problem error={beginning.error} />
        <div class="footer">
          <button type="submit" class="button primary">
            {t("setup.start")}
          </button>
        </div>
      </form>
    </Screen>
  );
}

interface RulesChoiceProps {
  games: GameId[];
  rules: Rules;
  solo: boolean;
  withRecord: boolean;
  onChange(rules: Rules): void;
}

function RulesChoice({ games, rules, solo, withRecord, onChange }: RulesChoiceProps) {
  const { game, variant, format } = rules;
  const { variants } = gameInfo(game);
  const listed = variants.filter(({ collection }) => !collection).map(({ name }) => name);
  const { recordNote } = gameUi(game);
  const best = useOverview().best.find((own) => own.variant === variant);
  return (
    <>
      <GameChoice
        games={games}
        value={game}
        onChange={(chosen) => onChange(firstRules(chosen, solo))}
      />
      <Card>
        {listed.length > 1 && (
          <Choice
            label={t("setup.variant")}
            options={listed}
            value={variant}
            name={(name) => t(`variant.${name}`)}
            onChange={(chosen) => onChange({ ...rules, variant: chosen })}
          />
        )}
        <p class="small muted">{t(`variant.${variant}.note`)}</p>
        {format && (
          <FormatFields
            game={game}
            format={format}
            onChange={(chosen) => onChange({ ...rules, format: chosen })}
          />
        )}
        {withRecord && (
          <p class="brass">
            {best
              ? t("setup.record", {
                  variant: t(`variant.${variant}`),
                  result: resultText(best.result),
                })
              : t("setup.noRecord")}
          </p>
        )}
        {withRecord && recordNote && <p class="small muted">{t(recordNote)}</p>}
        {listed.length < variants.length && (
          <a class="quiet-action" href={href({ screen: "cabinet" })}>
            {t("cabinet.choose")}
          </a>
        )}
      </Card>
    </>
  );
}

function FormatFields(props: { game: GameId; format: Format; onChange(format: Format): void }) {
  const { game, format, onChange } = props;
  const { formats } = gameInfo(game);
  const rulesOf = (kind: Format["kind"]) => formats.find((known) => known.kind === kind);
  const limit = rulesOf(format.kind)?.limit ?? 1;
  return (
    <>
      <Choice
        label={t("setup.format")}
        options={formats.map(({ kind }) => kind)}
        value={format.kind}
        name={(kind) => t(`format.${kind}`)}
        onChange={(kind) => onChange({ kind, length: rulesOf(kind)?.default ?? 1 })}
      />
      <label class="field inline">
        <span>{t(`format.${format.kind}.length`, { limit })}</span>
        <NumberInput
          least={1}
          most={limit}
          value={format.length}
          onNumber={(length) => onChange({ ...format, length })}
        />
      </label>
    </>
  );
}
