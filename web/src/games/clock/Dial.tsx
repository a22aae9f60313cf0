import "./dial.css";
import "./moments.css";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Moment } from "../../engine/types";
import { t } from "../../i18n/language";
import { MoveButton } from "../../table/MoveButton";
import type { Session } from "../../table/session";
import { D12 } from "./D12";
import { type ClockEvent, type ClockView, type Fate, hoursThat } from "./view";

const FATES = ["taken", "overshoot", "finish"] as const;
const LOSSES = ["bust", "fatal_one", "overshoot"];
const HOUR_KEYS = [..."1234567890"].map((digit) => `Digit${digit}`).concat("Minus", "Equal");

function dialText(view: ClockView): string {
  const lists = FATES.map((fate) => ({ fate, hours: hoursThat(view, fate).join(", ") }));
  const told = lists.filter(({ hours }) => hours).map((list) => t(`clock.dial.${list.fate}`, list));
  return [t("clock.name"), ...told, view.doubling && t("clock.dial.double")]
    .filter(Boolean)
    .join(". ");
}

/** The short word that rises from the dial when a rule fires. */
function flourish(event: ClockEvent): string | undefined {
  if (LOSSES.includes(event.type)) return event.lost ? `−${event.lost}` : "";
  return {
    doubled: "×2",
    half_circle: `+${event.bonus}`,
    stopped: `+${event.bank}`,
    jumped: `↗ ${event.score}`,
    finished: `${event.total}`,
    sudden_death: "",
    tied: "=",
  }[event.type];
}

interface DialProps {
  moment: Moment<ClockView>;
  session?: Session;
}

export function Dial({ moment, session }: DialProps) {
  const { view } = moment;
  const events = moment.events as ClockEvent[];
  const tumble = session?.tumbling.value;
  const hand = useRef({ face: view.hours.length, turns: 0 });
  const rolled = (tumble ?? events.find((event) => event.faces))?.faces?.[0];
  const face = rolled ?? view.parts.at(-1)?.face ?? hand.current.face;
  // A clock's hand only goes forwards.
  hand.current = { face, turns: hand.current.turns + Number(face < hand.current.face) };

  const loss = events.find((event) => LOSSES.includes(event.type));
  const fired = session?.live && events.findLast((event) => flourish(event) !== undefined);
  const count = session?.table.value.count;
  const tappable = session?.table.value.setup.real_dice && session;
  const state = `${view.doubling ? " doubling" : ""}${view.contenders.length ? " duel" : ""}`;
  const described = { role: tappable ? "group" : "img", "aria-label": dialText(view) } as const;
  const shaken = fired && loss && !tumble ? " shaken" : "";
  return (
    <div class={`dial${state}${shaken}`} {...described}>
      <svg class="rim" viewBox="-50 -50 100 100" aria-hidden="true">
        <circle r="49.3" class="case" />
        <circle r="47.6" pathLength="600" class="minutes" />
        <circle r="47.2" pathLength="600" class="quarters" />
      </svg>
      <div
        class="hand"
        style={{ transform: `rotate(${hand.current.turns * 360 + face * 30}deg)` }}
      />
      {view.hours.map((fate, place) => (
        <Hour key={place} hour={place + 1} fate={fate} session={tappable || undefined}>
          {loss && !tumble && (loss.face === place + 1 || loss.hours?.includes(place + 1)) && (
            <i key={count} class={loss.face === place + 1 ? "struck" : "ghost"} />
          )}
          {fate === "finish" && <small data-text={view.target} />}
        </Hour>
      ))}
      <D12 face={face} tumble={tumble} />
      {view.doubling && <b class="double" data-text="×2" />}
      {fired && !tumble && (
        <div key={count} class={`flourish ${fired.type}`} aria-hidden="true">
          <i />
          {flourish(fired) && <b data-text={flourish(fired)} />}
        </div>
      )}
    </div>
  );
}

interface HourProps {
  hour: number;
  fate: Fate;
  session?: Session;
  children: ComponentChildren;
}

function Hour({ hour, fate, session, children }: HourProps) {
  const kind = `hour ${hour === 1 && fate === "taken" ? "fatal" : fate}`;
  const label = fate === "free" ? String(hour) : `${hour}, ${t(`clock.hour.${fate}`)}`;
  return (
    <div class="hour-place" style={{ "--angle": `${hour * 30}deg` }}>
      {session ? (
        <MoveButton
          session={session}
          move={String(hour)}
          legalAs="roll"
          class={kind}
          label={label}
          shortcut={HOUR_KEYS[hour - 1]}
        >
          {hour}
          {children}
        </MoveButton>
      ) : (
        <span class={kind}>
          {hour}
          {children}
        </span>
      )}
    </div>
  );
}
