import { computed } from "@preact/signals";
import { fragment, goBack, replaceFragment } from "../browser/history";
import { href, parseRoute, type Route } from "./routes";

export const route = computed(() => parseRoute(fragment.value));

export function go(to: Route): void {
  if (href(route.peek()) !== href(to)) location.hash = href(to);
}

/** Goes on without leaving this screen in the history. */
export const replace = (to: Route): void => replaceFragment(href(to));

/** Someone who came by a link has no screen to go back to, and gets the home screen. */
export function back(): void {
  if (!goBack()) replace({ screen: "home" });
}
