import "./seat-list.css";
import { useRef, useState } from "preact/hooks";
import type { GameInfo, Seat } from "#generated/contract";
import { constants } from "../../engine/constants";
import { nameRoom } from "../../i18n/letters";
import { t } from "../../i18n/sentences";
import { AnimalChoice } from "../../ui/AnimalChoice";
import { Face, namedAvatarsOf } from "../../ui/Face";
import { IconButton } from "../../ui/Icon";
import { NameInput, NumberInput } from "../../ui/inputs";
import { type Place, person, standInName, typedName, withPicked } from "./seating";

interface SeatListProps {
  seats: Place[];
  bots: GameInfo["bots"];
  maxHeadStart: number;
  onChange(seats: Place[]): void;
}

export function SeatList({ seats, bots, maxHeadStart, onChange }: SeatListProps) {
  const list = useRef<HTMLOListElement>(null);
  const [chosen, setChosen] = useState(0);
  const [cutAt, setCutAt] = useState<number>();
  const picker = seats[chosen]?.bot === null ? chosen : seats.findIndex((seat) => !seat.bot);
  const avatars = namedAvatarsOf(seats);
  const animalLabel = (place: number): string => {
    const name = typedName(seats[place]) || standInName(seats, place);
    return name ? t("setup.animal", { name }) : t("settings.animal");
  };
  // The pressed button may go away, so the focus is put where the change is.
  const resize = (resized: Seat[]): void => {
    onChange(resized);
    setCutAt(undefined);
    setChosen(resized.length - 1);
    list.current?.focus();
  };
  return (
    <>
      <ol ref={list} class="seat-list fields" tabIndex={-1}>
        {seats.map((seat, place) => {
          const n = place + 1;
          const level = bots.find((bot) => bot === seat.bot);
          const change = (part: Partial<Seat>): void =>
            onChange(seats.map((own) => (own === seat ? { ...seat, ...part } : own)));
          return (
            <li key={place}>
              {level ? (
                <span class="icon-button">
                  <Face avatar={avatars[place]} />
                </span>
              ) : (
                <button
                  type="button"
                  class="icon-button"
                  aria-label={animalLabel(place)}
                  aria-pressed={place === picker}
                  onClick={() => setChosen(place)}
                >
                  <Face avatar={avatars[place]} />
                </button>
              )}
              {level ? (
                <small class="muted">{t(`bot.${level}.note`)}</small>
              ) : (
                <NameInput
                  aria-label={t("setup.name", { n })}
                  placeholder={standInName(seats, place) || t("you")}
                  room={nameRoom}
                  autocomplete="off"
                  value={seat.name}
                  onFocus={() => setChosen(place)}
                  onName={(name, cut) => {
                    change({ name });
                    setCutAt(cut ? place : undefined);
                  }}
                />
              )}
              {bots.length > 0 && (
                <select
                  aria-label={t("setup.who", { n })}
                  value={seat.bot ?? ""}
                  onChange={(event) => change({ bot: event.currentTarget.value || null })}
                >
                  <option value="">{t("setup.person")}</option>
                  {bots.map((bot) => (
                    <option key={bot} value={bot}>
                      {t(`bot.${bot}`)}
                    </option>
                  ))}
                </select>
              )}
              <IconButton
                icon="close"
                label={t("setup.remove", { n })}
                disabled={seats.length === 1}
                onClick={() => resize(seats.filter((own) => own !== seat))}
              />
              <p class="field-note brass" role="status">
                {!level && (cutAt === place || !nameRoom(seat.name)) && t("setup.nameFull")}
              </p>
              {maxHeadStart > 0 && (
                <label class="field inline small muted">
                  <span>{t("setup.startsOn", { n, limit: maxHeadStart })}</span>
                  <NumberInput
                    least={0}
                    most={maxHeadStart}
                    placeholder="0"
                    value={seat.head_start}
                    onNumber={(head_start) => change({ head_start })}
                  />
                </label>
              )}
            </li>
          );
        })}
      </ol>
      {picker >= 0 && (
        <AnimalChoice
          label={animalLabel(picker)}
          value={seats[picker]?.animal}
          onChange={(animal) => onChange(withPicked(seats, picker, animal))}
        />
      )}
      {seats.length < constants.limits.players && (
        <button type="button" class="button" onClick={() => resize([...seats, person()])}>
          {t("setup.add")}
        </button>
      )}
    </>
  );
}
