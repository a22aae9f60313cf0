// Chooses the language, and loads its sentences.

import { computed } from "@preact/signals";
import { settings } from "../data/preferences";
import { language, speak } from "./sentences";

type Sentences = Record<string, string>;

const FALLBACK = "en";
const FOLDER = "../../generated/sentences";
const files = import.meta.glob<Sentences>("../../generated/sentences/*.ts", {
  import: "default",
});
const laterFiles = import.meta.glob<Sentences>("../../generated/sentences/later/*.ts", {
  import: "default",
});
export const LANGUAGES = Object.keys(files).map((path) => path.slice(FOLDER.length + 1, -3));

export const wantedLanguage = computed(() => {
  const liked = [settings.value.language, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return liked.find((code) => code && LANGUAGES.includes(code)) ?? FALLBACK;
});

const loaded: Record<string, Sentences> = {};
let wantsAll = false;

export async function loadLanguage(code: string): Promise<void> {
  const parts = await Promise.all([
    files[`${FOLDER}/${code}.ts`]?.(),
    wantsAll && laterFiles[`${FOLDER}/later/games-${code}.ts`]?.(),
  ]);
  const sentences: Sentences = Object.assign({}, loaded[code], ...parts);
  loaded[code] = sentences;
  if (code !== wantedLanguage.peek()) return;
  speak(code, sentences);
  document.documentElement.lang = code;
}

/** The games' own sentences too, now and in any language that is chosen later. */
export async function loadWholeLanguage(): Promise<void> {
  wantsAll = true;
  do await loadLanguage(wantedLanguage.peek());
  while (language.peek() !== wantedLanguage.peek());
}

// Under `build.py dev`, a language's file sends this when one of its sentences is edited.
if (import.meta.hot) {
  addEventListener("sentences-edited", (event) => {
    const [code, sentences] = (event as CustomEvent).detail;
    if (code === wantedLanguage.peek()) speak(code, sentences);
  });
}
