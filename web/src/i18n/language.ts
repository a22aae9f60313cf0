// Chooses the language, and loads its sentences.

import { computed } from "@preact/signals";
import { settings } from "../data/preferences";
import { speak } from "./sentences";

const FALLBACK = "en";
const FOLDER = "../../generated/sentences";
const files = import.meta.glob<Record<string, string>>("../../generated/sentences/*.ts", {
  import: "default",
});
export const LANGUAGES = Object.keys(files).map((path) => path.slice(FOLDER.length + 1, -3));

export const wantedLanguage = computed(() => {
  const liked = [settings.value.language, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return liked.find((code) => code && LANGUAGES.includes(code)) ?? FALLBACK;
});

export async function loadLanguage(code: string): Promise<void> {
  const sentences = await files[`${FOLDER}/${code}.ts`]?.();
  if (!sentences || code !== wantedLanguage.peek()) return;
  speak(code, sentences);
  document.documentElement.lang = code;
}

// Under `build.py dev`, a language's file sends this when one of its sentences is edited.
if (import.meta.hot) {
  addEventListener("sentences-edited", (event) => {
    const [code, sentences] = (event as CustomEvent).detail;
    if (code === wantedLanguage.peek()) speak(code, sentences);
  });
}
