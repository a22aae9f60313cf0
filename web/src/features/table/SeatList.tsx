import "./seat-list.css";
import { useRef, useState } from "preact/hooks";
import type { GameInfo, Seat } from "#generated/contract";
import { constants } from "../../engine/constants";
import { t } from "../../i18n/sentences";
import { AnimalChoice } from "../../ui/AnimalChoice";
import { Face, namedAvatarsOf } from "../../ui/Face";
import { IconButton } from "../../ui/Icon";
import { person, standInName, withPicked } from "./seating";

interface SeatListProps {
  seats: Seat[];
  bots: GameInfo["bots"];
  maxHeadStart: number;
  onChange(seats: Seat[]): void;
}

export function SeatList({ seats, bots, maxHeadStart, onChange }: SeatListProps) {
  const list = useRef<HTMLOListElement>(null);
  const [chosen, setChosen] = useState(0);
  const picker = seats[chosen]?.bot === null ? chosen : seats.findIndex((seat) => !seat.bot);
  const avatars = namedAvatarsOf(seats);
  const nameAt = (place: number): string =>
    seats[place]?.name.trim() || standInName(seats, place) || t("you");
  // The pressed button may go away, so the focus is put where the change is.
  const resize = (resized: Seat[]): void => {
    onChange(resized);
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
                  aria-label={t("setup.animal", { name: nameAt(place) })}
                  aria-pressed={place === picker}
                  onClick={() => setChosen(place)}
                >
                  <Face avatar={avatars[place]} />
                </button>
              )}
              {level ? (
                <small class="muted">{t(`bot.${level}.note`)}</small>
              ) : (
                <input
                  type="text"
                  aria-label={t("setup.name", { n })}
                  placeholder={standInName(seats, place) || t("you")}
                  maxLength={constants.limits.name}
                  autocomplete="off"
                  value={seat.name}
                  onFocus={() => setChosen(place)}
                  onInput={(event) => change({ name: event.currentTarget.value })}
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
                {!level && seat.name.length >= constants.limits.name && t("setup.nameFull")}
              </p>
              {maxHeadStart > 0 && (
                <label class="field inline small muted">
                  <span>{t("setup.startsOn", { n, limit: maxHeadStart })}</span>
                  <input
                    type="number"
                    inputMode="numeric"
                    min={0}
                    max={maxHeadStart}
                    placeholder="0"
                    value={seat.head_start || ""}
                    onInput={(event) =>
                      change({ head_start: event.currentTarget.valueAsNumber || 0 })
                    }
                  />
                </label>
              )}
            </li>
          );
        })}
      </ol>
      {picker >= 0 && (
        <AnimalChoice
          label={t("setup.animal", { name: nameAt(picker) })}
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
