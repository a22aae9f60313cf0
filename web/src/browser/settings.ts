import { computed, signal } from "@preact/signals";
import { kept } from "./local";

/** The player's choices. A backup carries them. */
export const settings = kept("settings", {
  language: "",
  theme: "auto",
  sound: true,
  haptics: true,
  calm: false,
  shortcuts: true,
  fastBots: false,
  kids: false,
  gentlePrompt: false,
  nickname: "",
  askedNickname: false,
});

/** What this device has already shown or been told. */
export const memory = kept("memory", {
  tips: [] as string[],
  names: [] as string[],
  lookedAt: [] as string[],
  game: "",
  offeredInstall: false,
});

function media(query: string) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

const prefersLight = media("(prefers-color-scheme: light)");
const prefersCalm = media("(prefers-reduced-motion: reduce)");

export const theme = computed(() => {
  const chosen = settings.value.theme;
  return chosen === "light" || (chosen !== "dark" && prefersLight.value) ? "light" : "dark";
});
export const calm = computed(() => settings.value.calm || prefersCalm.value);
