// Walks through a lesson's steps at the pace of a real table. It needs no engine.

import { useEffect, useState } from "preact/hooks";
import type { LessonStep } from "#generated/contract";
import { cue } from "../../browser/feedback";
import { note, noted } from "../../browser/history";
import { usingKeyboard } from "../../browser/input";
import { reducedMotion, settings } from "../../data/preferences";
import { AT_REST, type Controls } from "../../games/shared/controls";
import type { GameUi } from "../../games/shared/game-ui";
import { cueOf } from "../../games/shared/story";
import type { Tumble } from "../../play/pacer";
import { MS } from "../../play/timers";

/** For so long new words take no tap, so that a second one cannot pass over them. */
const HELD_MS = 600;

interface Walk {
  place: number;
  /** The latest step that has words. */
  spoken: number;
  /** Whether a move led here just now. */
  fresh?: boolean;
  held?: boolean;
  thrown?: { to: number; tumble: Tumble };
}

export function useWalk(ui: GameUi, steps: LessonStep[]) {
  const stepAt = (place: number) => steps[place] as LessonStep;
  const [walk, setWalk] = useState<Walk>(() => {
    const { step = 0 } = noted();
    const place = steps[step]?.says ? step : 0;
    return { place, spoken: place };
  });
  const { place, spoken, fresh = false, held = false, thrown } = walk;
  const { leads, says } = stepAt(place);

  const land = (to: number, fresh: boolean): void => {
    const { state, says } = stepAt(to);
    const sound = fresh && cueOf(ui, state.events, state.setup.variant);
    if (sound) cue(sound, settings.value);
    if (says) note({ step: to });
    // After a step without words, the last tap is long past.
    const held = Boolean(says) && place === spoken && !usingKeyboard.peek();
    setWalk({ place: to, spoken: says ? to : spoken, fresh, held });
  };
  const move = (name: string): void => {
    const to = leads[name];
    if (to === undefined || thrown) return;
    const played = name !== "next";
    const faces = played && stepAt(to).state.rolled;
    if (faces) cue("roll", settings.value);
    if (!faces || reducedMotion.peek()) land(to, played);
    else setWalk({ ...walk, thrown: { to, tumble: { faces, milliseconds: MS.tumble } } });
  };
  useEffect(() => {
    const after = (milliseconds: number, act: () => void) => {
      const timer = setTimeout(act, milliseconds);
      return () => clearTimeout(timer);
    };
    if (thrown) return after(MS.tumble, () => land(thrown.to, true));
    if (!says) return after(MS.beat, () => move(Object.keys(leads)[0] ?? ""));
    return held ? after(HELD_MS, () => setWalk({ ...walk, held: false })) : undefined;
  }, [walk]);

  const busy = held || !says || Boolean(thrown);
  const controls: Controls = {
    ...AT_REST,
    offered: Object.keys(leads),
    busy,
    fresh,
    movesByItself: !says,
    tumble: thrown?.tumble ?? null,
    onMove: (name) => void (busy || move(name)),
  };
  const latest = stepAt(spoken) as LessonStep & { says: string };
  return { step: stepAt(place), spoken: latest, held, controls };
}
