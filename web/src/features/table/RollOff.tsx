import "./roll-off.css";
import { useEffect, useId, useMemo, useState } from "preact/hooks";
import type { NewGame } from "#generated/contract";
import { cue } from "../../browser/feedback";
import { reducedMotion, settings } from "../../data/preferences";
import type { GameUi } from "../../games/shared/game-ui";
import { t } from "../../i18n/sentences";
import { MS } from "../../play/timers";
import { Dialog } from "../../ui/Dialog";
import { Face, type NamedAvatar } from "../../ui/Face";
import { Name } from "../../ui/Name";
import { Crowned } from "./Crowned";

interface RollOffProps {
  avatars: NamedAvatar[];
  passes: NewGame["roll_off"];
  Die: GameUi["Die"];
  onClose(): void;
}

/** Each pass has two steps: its dice are in the air, and then they lie. A tap shows the last. */
function useSteps(passes: number) {
  const last = 2 * passes - 1;
  const [step, setStep] = useState(reducedMotion.peek() ? last : 0);
  useEffect(() => {
    cue(step === last ? "bank" : step % 2 ? "duel" : "roll", settings.value);
    if (step === last) return;
    const timer = setTimeout(() => setStep(step + 1), step % 2 ? MS.tie : MS.rollOff);
    const listening = new AbortController();
    addEventListener("click", () => setStep(last), listening);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [step]);
  return { pass: Math.floor(step / 2), inTheAir: step % 2 === 0, decided: step === last };
}

function Thrown(props: Pick<RollOffProps, "Die"> & { face: number; milliseconds: number }) {
  const { Die, face, milliseconds } = props;
  const tumble = useMemo(
    () => (milliseconds ? { faces: [face], milliseconds } : null),
    [milliseconds],
  );
  return (
    <span class={tumble ? "thrown flying" : "thrown"} style={{ "--flight": `${milliseconds}ms` }}>
      {Die ? <Die {...{ face, tumble }} /> : <b class="serif">{face}</b>}
    </span>
  );
}

export function RollOff({ avatars, passes, Die, onClose }: RollOffProps) {
  const { pass, inTheAir, decided } = useSteps(passes.length);
  const told = useId();
  const name = (seat: number): string => avatars[seat]?.name ?? "";
  const starts = t("rollOff.starter", { name: name(0) });
  const rolls = passes.map((dice) =>
    dice.flatMap((own, seat) => (own.length ? `${name(seat)}: ${own.join(" + ")}` : [])).join(", "),
  );
  // The starter has seat 0, so a list from there would give the ending away.
  const seats = [...avatars.keys()];
  const from = [...seats].sort((a, b) => name(a).localeCompare(name(b)))[0] ?? 0;
  const tied = !decided && (pass > 0 || !inTheAir);
  const entry = (seat: number, place: number) => {
    const own = passes
      .slice(0, pass + 1)
      .flatMap((dice) => (dice[seat]?.length ? [dice[seat]] : []));
    const isIn = decided ? seat === 0 : passes[inTheAir ? pass : pass + 1]?.[seat]?.length;
    const flies = inTheAir && isIn;
    const sums = own.map((dice) => dice.reduce((sum, face) => sum + face));
    const face = <Face avatar={avatars[seat]} />;
    return (
      <li key={seat} class={!isIn ? "beaten" : inTheAir ? "" : "ahead"}>
        {decided && isIn ? <Crowned>{face}</Crowned> : face}
        <Name>{name(seat)}</Name>
        <span>
          {own.at(-1)?.map((face, die) => (
            <Thrown
              key={`${own.length} ${die}`}
              {...{ Die, face }}
              milliseconds={
                flies ? MS.rollOff * (0.65 + (0.3 * (place + die / 2)) / seats.length) : 0
              }
            />
          ))}
        </span>
        <small>{(flies ? sums.slice(0, -1) : sums).join(" → ")}</small>
      </li>
    );
  };
  return (
    <Dialog title={decided ? starts : t("rollOff.title")} onClose={onClose}>
      <ul
        class="roll-off"
        aria-hidden="true"
        data-testid="roll-off"
        data-size={seats.length > 4 ? "many" : seats.length > 2 ? "few" : "two"}
      >
        {[...seats.slice(from), ...seats.slice(0, from)].map(entry)}
      </ul>
      <p class="small muted centred" aria-hidden="true">
        {t(tied ? "rollOff.tie" : "rollOff.caption")}
      </p>
      <p id={told} class="unseen">
        {rolls.join(`. ${t("rollOff.tie")} `)}. {starts}
      </p>
      <div class="answers stack">
        <button
          type="button"
          class="button primary"
          aria-describedby={told}
          data-testid="roll-off-done"
          onClick={onClose}
        >
          {t("play")}
        </button>
      </div>
    </Dialog>
  );
}
