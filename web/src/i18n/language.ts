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

/** The wanted language, if it could not be downloaded. */
export const failedLanguage = signal<string | null>(null);

const files = new Map<string, Promise<Sentences>>();
let wantsAll = false;
let spoken = "";
let calls = 0;
let latest: Promise<void>;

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

/** Speaks a language, unless a later call has begun. */
async function load(code: string, call: number): Promise<void> {
  const names = wantsAll ? [code, `later/rest-${code}`] : [code];
  const parts = await Promise.all(names.map(sentencesIn));
  // Speaking redraws every sentence, so the same ones are not spoken twice.
  if (call !== calls || spoken === names.join()) return;
  spoken = names.join();
  speak(code, Object.assign({}, ...parts));
  document.documentElement.lang = code;
}

/** Loads the wanted language. If that fails it keeps to the last one, which at first is English. */
export function loadLanguage(): Promise<void> {
  const [code, call] = [wantedLanguage.peek(), ++calls];
  failedLanguage.value = null;
  const own = load(code, call).catch((error) => {
    if (call !== calls) return;
    if (code === language.peek()) throw error;
    failedLanguage.value = code;
    return load(language.peek(), call);
  });
  latest = own.then(() => (call === calls ? undefined : latest));
  return latest;
}

/** The sentences that Home does not need too, now and in any language that is chosen later. */
export function loadWholeLanguage(): Promise<void> {
  wantsAll = true;
  return loadLanguage();
}

// Under `build.py dev`, a language's file sends this when one of its sentences is edited.
if (import.meta.hot) {
  addEventListener("sentences-edited", (event) => {
    const [code, sentences] = (event as CustomEvent).detail;
    if (code === wantedLanguage.peek()) speak(code, sentences);
  });
}
