import "./seat-list.css";
import { useRef } from "preact/hooks";
import type { GameFacts, Seat } from "#generated/contract";
import { facts } from "../../engine/facts";
import { botName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { IconButton } from "../../ui/Icon";

export const person = (name = ""): Seat => ({ name, bot: null, head_start: 0 });

/** Seats change places between games, so any that could be confused get a lasting name. */
function standInName(seats: Seat[], place: number): string {
  const bot = seats[place]?.bot;
  if (seats.filter((seat) => seat.bot === bot).length === 1) return "";
  return bot ? `${botName(bot)} ${place + 1}` : t("setup.player", { n: place + 1 });
}

export function namedSeats(seats: Seat[], withHeadStarts: boolean): Seat[] {
  return seats.map((seat, place) => ({
    bot: seat.bot,
    name: (!seat.bot && seat.name.trim()) || standInName(seats, place),
    head_start: withHeadStarts ? seat.head_start : 0,
  }));
}

interface SeatListProps {
  seats: Seat[];
  bots: GameFacts["bots"];
  maxHeadStart: number;
  onChange(seats: Seat[]): void;
}

export function SeatList({ seats, bots, maxHeadStart, onChange }: SeatListProps) {
  const list = useRef<HTMLOListElement>(null);
  // The pressed button may go away, so the focus is put where the change is.
  const resize = (resized: Seat[]): void => {
    onChange(resized);
    list.current?.focus();
  };
  return (
    <>
      <ol ref={list} class="seat-list" tabIndex={-1}>
        {seats.map((seat, place) => {
          const n = place + 1;
          const level = bots.find((bot) => bot === seat.bot);
          const change = (part: Partial<Seat>): void =>
            onChange(seats.map((own) => (own === seat ? { ...seat, ...part } : own)));
          return (
            <li key={place}>
              {level ? (
                <small class="muted">{t(`bot.${level}.note`)}</small>
              ) : (
                <input
                  type="text"
                  aria-label={t("setup.name", { n })}
                  placeholder={standInName(seats, place) || t("you")}
                  maxLength={facts.limits.name}
                  autocomplete="off"
                  value={seat.name}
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
      {seats.length < facts.limits.players && (
        <button type="button" class="button" onClick={() => resize([...seats, person()])}>
          {t("setup.add")}
        </button>
      )}
    </>
  );
}
