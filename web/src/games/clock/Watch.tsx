import "./watch.css";
import "./hours.css";
import "./moments.css";
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { BankLost, ClockView, Types } from "#generated/games/clock";
import { clocks, type Rules, type WatchId } from "#generated/watches";
import { language, t } from "../../i18n/sentences";
import { animationOf } from "../../play/pacer";
import { Face, type NamedAvatar } from "../../ui/Face";
import type { Controls } from "../shared/controls";
import type { AtTable } from "../shared/game-ui";
import { MoveButton } from "../shared/MoveButton";
import { seatOnShow } from "../shared/story";
import { Bezel } from "./Bezel";
import { Casing, Complications, Numeral, Pointer } from "./Cased";
import { hourText } from "./catalogue/Dial";
import { linesOf } from "./catalogue/lines";
import { Badge, MARKS } from "./catalogue/marks";
import { unmarked } from "./catalogue/rules";
import { D12 } from "./D12";
import { Flourish } from "./Flourish";
import { Lid } from "./Lid";
import { type ClockScene, type Fate, hoursThat, inSuddenDeath, watchOf } from "./view";

const FATES = ["taken", "forgiven", "overshoot", "finish"] as const;
const HOUR_KEYS = [..."1234567890"].map((digit) => `Digit${digit}`).concat("Minus", "Equal");

/** `marks` tells the marks on the dial. They come last, since they never change. */
function dialText(view: ClockView, marks: string | undefined): string {
  const lists = FATES.map((fate) => ({ fate, hours: hoursThat(view, fate).join(", ") }));
  const watch = watchOf(view);
  const told = lists
    .filter(({ hours }) => hours)
    .map((list) =>
      t(
        watch && list.fate === "finish" ? "clock.watch.dial.finish" : `clock.dial.${list.fate}`,
        list,
      ),
    );
  const name = watch ? t(`variant.${watch}`) : t("clock.dial.target", view);
  return [name, ...told, view.doubling && t("clock.dial.double"), marks].filter(Boolean).join(". ");
}

/** The short word that rises from the dial when a rule fires. */
function wordFor(event: Types["event"]): string | undefined {
  switch (event.type) {
    case "bust":
    case "fatal_one":
    case "overshoot":
      return event.lost ? `−${event.lost}` : "";
    case "doubled":
      return `×2 = ${event.worth}`;
    case "subtracted":
      return `−${event.amount}`;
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

interface WatchProps {
  scene: ClockScene;
  avatars: NamedAvatar[];
  /** Whose turn it shows. By default it is the mover's. */
  seat?: number;
  /** Without it, the watch is a still picture. */
  atTable?: AtTable<Types>;
}

export function Watch({ scene, avatars, atTable, ...props }: WatchProps) {
  const { view, events, to_move } = scene;
  const watch = watchOf(view);
  const duel = inSuddenDeath(scene);
  const { rules } = clocks[watch ?? "clock"];
  const hourRules = useMemo(() => (duel ? unmarked(rules) : rules), [duel, rules]);
  const lines = useMemo(() => watch && linesOf(rules), [rules, language.value]);
  const seat = props.seat ?? seatOnShow(scene);
  const tumble = atTable?.controls.tumble;
  const hand = useRef({ face: view.hours.length, turns: 0 });
  const rolled = (tumble?.faces ?? scene.rolled)?.[0];
  const face = rolled ?? view.parts.at(-1)?.face ?? hand.current.face;
  // A clock's hand only goes forwards.
  hand.current = { face, turns: hand.current.turns + Number(face < hand.current.face) };

  // Rolling for the finish loses several turns a second, and their moments would flash.
  const rushing = atTable?.controls.finishing === "under_way";
  const fresh = atTable?.controls.fresh && !tumble && !rushing;
  const loss = tumble ? undefined : events.find((event): event is BankLost => "lost" in event);
  const fired = fresh ? events.findLast((event) => wordFor(event) !== undefined) : undefined;
  const count = atTable?.state.count;
  const tappable = atTable?.state.setup.real_dice ? atTable.controls : undefined;
  // Once the turn has passed, finish and overshoot marks are the next player's, so hide them.
  const passed = to_move !== null && to_move !== seat;
  const described = {
    role: tappable ? "group" : "img",
    "aria-label": dialText(view, duel ? undefined : lines?.map(({ text }) => text).join(" ")),
  } as const;
  const look = [watch && "cased", duel && "duel", fresh && "fresh", fresh && loss && "shaken"];
  return (
    <div class={["watch serif", ...look].filter(Boolean).join(" ")} {...described}>
      {watch && <Casing watch={watch} />}
      <Bezel
        {...{ scene, avatars, seat }}
        ghosts={atTable?.ghosts}
        jumper={fired?.type === "jumped" ? fired.seat : undefined}
      />
      <div
        class={atTable && !tappable && !tumble ? "hand landed" : "hand"}
        style={{
          transform: `rotate(${hand.current.turns * 360 + face * 30}deg)`,
          transitionDuration: tumble ? `${animationOf(tumble)}ms` : undefined,
        }}
      >
        {watch && <Pointer watch={watch} />}
      </div>
      {watch && !duel && <Complications {...{ watch, view }} />}
      {view.hours.map((own, place) => {
        const hour = place + 1;
        const fate = passed && own !== "taken" ? "free" : own;
        const toLadder = !passed && view.ladder_faces.includes(hour);
        return (
          <Hour
            key={hour}
            {...{ hour, fate, watch, toLadder }}
            rules={hourRules}
            latest={hour === rolled}
            controls={tappable}
          >
            {fresh && loss?.hours.includes(hour) && (
              <i key={count} class="falling" data-text={hour} />
            )}
            {loss?.face === hour && <i class="struck" />}
            {to_move === null && rolled === hour && <i class="winning" />}
          </Hour>
        );
      })}
      <D12 face={face} tumble={tumble} />
      {view.doubling && <b class="double" data-text="×2" />}
      {watch &&
        fresh &&
        events.map((event) => (
          <Flourish key={`${count}${event.type}`} event={event} rules={rules} hour={face} />
        ))}
      {fired && (
        <div key={count} class={`moment ${fired.type}`} aria-hidden="true">
          <i />
          {wordFor(fired) && <b data-text={wordFor(fired)} />}
        </div>
      )}
      {fresh && to_move === null && (
        <Lid variant={view.variant}>
          <Face avatar={avatars[seat]} />
        </Lid>
      )}
    </div>
  );
}

interface HourProps {
  hour: number;
  fate: Fate;
  latest: boolean;
  watch?: WatchId;
  rules: Rules;
  /** Whether rolling it would bring the total to a ladder's foot. */
  toLadder: boolean;
  controls?: Controls;
  children: ComponentChildren;
}

function Hour({ hour, fate, latest, watch, rules, toLadder, controls, children }: HourProps) {
  const fatal = rules.fatal.includes(hour);
  const atRest = watch && (fatal || fate === "free");
  const look = atRest ? "at-rest" : fatal && fate === "taken" ? "fatal" : fate;
  const minus = rules.minus.includes(hour);
  const kind = ["hour", look, minus && "negative", toLadder && "to-climb", latest && "latest"]
    .filter(Boolean)
    .join(" ");
  const text = hourText(rules, hour);
  const content = (
    <>
      {atRest ? <Numeral {...{ watch, rules, hour }} digits={Boolean(controls)} /> : text}
      {toLadder && <Badge class="to-ladder">{MARKS.ladder}</Badge>}
      {children}
    </>
  );
  const facts = [
    text,
    fate !== "free" &&
      t(watch && fate === "finish" ? "clock.watch.hour.finish" : `clock.hour.${fate}`),
    toLadder && t("clock.watch.hour.toLadder"),
  ];
  return (
    <div class="hour-place" data-hour={hour} style={{ "--angle": `${hour * 30}deg` }}>
      {controls ? (
        <MoveButton
          controls={controls}
          move={String(hour)}
          legalAs="roll"
          class={watch ? "hour-key" : kind}
          label={facts.filter(Boolean).join(", ")}
          shortcut={HOUR_KEYS[hour - 1]}
        >
          {watch ? <span class={kind}>{content}</span> : content}
        </MoveButton>
      ) : (
        <span class={kind}>{content}</span>
      )}
    </div>
  );
}
