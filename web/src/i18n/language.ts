// Chooses the language, and loads its sentences.

import { computed, signal } from "@preact/signals";
import { settings } from "../data/preferences";
import { language, speak } from "./sentences";

type Sentences = Record<string, string>;

const FALLBACK = "en";
const FOLDER = "../../generated/sentences";
const STALLED_MS = 30_000;
const addresses = import.meta.glob<string>("../../generated/sentences/**/*.json", {
  query: "?url",
  import: "default",
  eager: true,
});
export const LANGUAGES = Object.keys(addresses)
  .map((path) => path.slice(FOLDER.length + 1, -".json".length))
  .filter((name) => !name.includes("/"));

export const wantedLanguage = computed(() => {
  const liked = [settings.value.language, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return liked.find((code) => code && LANGUAGES.includes(code)) ?? FALLBACK;
});

/** The wanted language, if it could not be downloaded. The last one is still spoken. */
export const failedLanguage = signal<string | null>(null);

const files = new Map<string, Promise<Sentences>>();
let wantsAll = false;
let spoken = "";

async function download(name: string): Promise<Sentences> {
  if (import.meta.env.DEV && import.meta.hot) {
    return name.includes("/") ? {} : (await import(`../../generated/sentences/${name}.ts`)).default;
  }
  const address = addresses[`${FOLDER}/${name}.json`] ?? "";
  return (await fetch(address, { signal: AbortSignal.timeout(STALLED_MS) })).json();
}

function sentencesIn(name: string): Promise<Sentences> {
  const file = files.get(name) ?? download(name);
  files.set(name, file);
  file.catch(() => files.delete(name));
  return file;
}

export async function loadLanguage(code: string): Promise<void> {
  const names = wantsAll ? [code, `later/games-${code}`] : [code];
  failedLanguage.value = null;
  const parts = await Promise.all(names.map(sentencesIn)).catch((error) => {
    if (code === wantedLanguage.peek() && code !== language.peek()) failedLanguage.value = code;
    throw error;
  });
  // Speaking redraws every sentence, and must never take back those that came in the meantime.
  if (code !== wantedLanguage.peek() || spoken.startsWith(names.join())) return;
  if (wantsAll && names.length === 1 && spoken) return loadLanguage(code);
  spoken = names.join();
  speak(code, Object.assign({}, ...parts));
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
