import "./dial.css";
import "./flourishes.css";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { BankLost, ClockView, Types } from "#generated/games/clock";
import { t } from "../../i18n/sentences";
import type { Controls } from "../shared/controls";
import type { AtTable } from "../shared/game-ui";
import { MoveButton } from "../shared/MoveButton";
import { D12 } from "./D12";
import { type ClockScene, type Fate, hoursThat } from "./view";

const FATES = ["taken", "overshoot", "finish"] as const;
const HOUR_KEYS = [..."1234567890"].map((digit) => `Digit${digit}`).concat("Minus", "Equal");

function dialText(view: ClockView): string {
  const lists = FATES.map((fate) => ({ fate, hours: hoursThat(view, fate).join(", ") }));
  const told = lists.filter(({ hours }) => hours).map((list) => t(`clock.dial.${list.fate}`, list));
  return [t("clock.name"), ...told, view.doubling && t("clock.dial.double")]
    .filter(Boolean)
    .join(". ");
}

/** The short word that rises from the dial when a rule fires. */
function flourish(event: Types["event"]): string | undefined {
  switch (event.type) {
    case "bust":
    case "fatal_one":
    case "overshoot":
      return event.lost ? `−${event.lost}` : "";
    case "doubled":
      return "×2";
    case "half_circle":
      return `+${event.bonus}`;
    case "stopped":
      return `+${event.bank}`;
    case "jumped":
      return `↗ ${event.score}`;
    case "finished":
      return `${event.total}`;
    case "sudden_death":
      return "";
    case "tied":
      return "=";
    default:
      return undefined;
  }
}

/** Without `atTable` it is a still picture. */
export function Dial({ scene, atTable }: { scene: ClockScene; atTable?: AtTable<Types> }) {
  const { view, events } = scene;
  const tumble = atTable?.controls.tumble;
  const hand = useRef({ face: view.hours.length, turns: 0 });
  const rolled = (tumble?.faces ?? scene.rolled)?.[0];
  const face = rolled ?? view.parts.at(-1)?.face ?? hand.current.face;
  // A clock's hand only goes forwards.
  hand.current = { face, turns: hand.current.turns + Number(face < hand.current.face) };

  const loss = events.find((event): event is BankLost => "lost" in event);
  const fired =
    atTable?.controls.fresh && events.findLast((event) => flourish(event) !== undefined);
  const count = atTable?.state.count;
  const tappable = atTable?.state.setup.real_dice && atTable.controls;
  const look = `${view.doubling ? " doubling" : ""}${view.contenders.length ? " duel" : ""}`;
  const described = { role: tappable ? "group" : "img", "aria-label": dialText(view) } as const;
  const shaken = fired && loss && !tumble ? " shaken" : "";
  return (
    <div class={`dial${look}${shaken}`} {...described}>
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
        <Hour key={place} hour={place + 1} fate={fate} controls={tappable || undefined}>
          {loss && !tumble && (loss.face === place + 1 || loss.hours.includes(place + 1)) && (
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
  controls?: Controls;
  children: ComponentChildren;
}

function Hour({ hour, fate, controls, children }: HourProps) {
  const kind = `hour ${hour === 1 && fate === "taken" ? "fatal" : fate}`;
  const label = fate === "free" ? String(hour) : `${hour}, ${t(`clock.hour.${fate}`)}`;
  return (
    <div class="hour-place" style={{ "--angle": `${hour * 30}deg` }}>
      {controls ? (
        <MoveButton
          controls={controls}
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
