// Small values in localStorage, which the first screen can read without waiting.

import { type Signal, signal } from "@preact/signals";
import { ownName } from "./scope";

/** The places that refused their last write. While there are any, the player is told. */
export const refusals = signal<ReadonlySet<string>>(new Set());

export function noteWrite(place: string, saved: boolean): void {
  const places = new Set(refusals.peek());
  if (saved) places.delete(place);
  else places.add(place);
  if (places.size !== refusals.peek().size) refusals.value = places;
}

export interface Kept<Value> {
  readonly value: Value;
  set(changes: Partial<Value>): void;
  erase(): void;
}

/** Stored fields of another type than their default are ignored, as from a damaged store. */
export function kept<Value extends object>(name: string, defaults: Value): Kept<Value> {
  const key = ownName(name);
  const read = (): Value => {
    try {
      return { ...defaults, ...alike(defaults, JSON.parse(localStorage.getItem(key) ?? "{}")) };
    } catch {
      return defaults;
    }
  };
  const state: Signal<Value> = signal(read());
  addEventListener("storage", (event) => {
    if (event.key === key) state.value = read();
  });
  const write = (action: () => void): void => {
    try {
      action();
      noteWrite(key, true);
    } catch {
      noteWrite(key, false);
    }
  };
  return {
    get value() {
      return state.value;
    },
    set(changes) {
      state.value = { ...state.peek(), ...alike(defaults, changes) };
      write(() => localStorage.setItem(key, JSON.stringify(state.peek())));
    },
    erase() {
      state.value = defaults;
      write(() => localStorage.removeItem(key));
    },
  };
}

function alike<Value extends object>(defaults: Value, given: object): Partial<Value> {
  const fits = ([name, value]: [string, unknown]): boolean => {
    const usual = defaults[name as keyof Value];
    return usual?.constructor === value?.constructor && usual !== undefined;
  };
  return Object.fromEntries(Object.entries(given).filter(fits)) as Partial<Value>;
}
