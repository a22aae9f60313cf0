// A tap on the felt rolls, and the dice land under the finger. A late tap must not keep one.

import { useEffect, useRef, useState } from "preact/hooks";
import { usingKeyboard } from "../../browser/input";

const MS = {
  /** A choice that appears this soon after a tap on the felt starts shut. */
  wary: 1500,
  /** It opens once the felt has been left alone for this long. */
  still: 450,
  /** After this long, further taps no longer keep it shut. */
  longest: 1200,
};

/** Whether the choice on the felt is shut for now, and what to call when the felt is pressed. */
export function useLateTaps(choosing: boolean): [shut: boolean, onPress: (press: Event) => void] {
  const [presses, setPresses] = useState(0);
  const landed = useRef(0);
  if (!choosing) landed.current = 0;
  else landed.current ||= performance.now();
  useEffect(() => {
    if (!presses) return;
    const timer = setTimeout(() => setPresses(0), choosing ? MS.still : MS.wary);
    return () => clearTimeout(timer);
  }, [presses, choosing]);
  const onPress = ({ target }: Event): void => {
    if ((target as Element).closest(".pick:enabled")) return;
    const prolongs = presses && performance.now() - landed.current < MS.longest;
    if (!choosing || prolongs) setPresses(presses + 1);
  };
  return [choosing && presses > 0 && !usingKeyboard.value, onPress];
}
