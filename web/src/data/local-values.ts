import type { Overview } from "#generated/contract";
import { constants } from "../engine/constants";
import { type LocalStore, LocalValue } from "./store/local";

const SETTINGS = {
  language: "",
  theme: "auto",
  sound: true,
  haptics: true,
  calm: false,
  shortcuts: true,
  slowBots: false,
  ghosts: true,
  nickname: "",
  animal: "fox",
};

export const localValues = (store: LocalStore) => ({
  store,
  /** The player's choices, with the switches that games add. A backup carries them. */
  settings: new LocalValue<typeof SETTINGS & Record<string, string | boolean>>(
    store,
    "settings",
    SETTINGS,
  ),
  /** What this device has already shown or been told. */
  memory: new LocalValue(store, "memory", {
    tips: [] as string[],
    /** The games whose lesson was finished or skipped. */
    lessons: [] as string[],
    names: [] as string[],
    animals: [] as string[],
    lookedAt: [] as string[],
    raced: { seed: "", player: 0 },
    game: "",
    /** The last date whose message was sent with all its dailies. */
    sharedDay: "",
    /** Whether a large table lies flat: with several people, and with one against bots. */
    flat: false,
    flatAlone: false,
    offeredInstall: false,
    warnedOfSafari: false,
    /** Whether the host last said that the site is no longer at this address. */
    addressGone: false,
  }),
  /** A cache of the home screen's figures. `stamp` says which history it was made from. */
  overview: new LocalValue<Overview & { stamp: string }>(store, "overview", {
    stamp: "",
    runs: [],
    dailies: [],
    best: [],
    records: [],
    medals: {},
    played: [],
  }),
  /** A cache of the stars. `stamps` has one for each watch whose stars are final. */
  stars: new LocalValue(store, "stars", {
    stamp: "",
    stamps: {} as Record<string, number>,
    cabinet: constants.empty_cabinet,
  }),
});

export type LocalValues = ReturnType<typeof localValues>;
