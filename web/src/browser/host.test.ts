import { afterEach, expect, test, vi } from "vitest";
import { isSiteGone } from "./host";

const answer = (status: number, text = "") => ({ status, ok: status === 200, text: () => text });

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test.each([
  ["the site", [answer(200, '<div id="app" data-build="a1">')], false],
  ["404 twice", [answer(404), answer(404)], true],
  ["a passing 404", [answer(404), answer(200)], null],
  ["a 404 and then no line", [answer(404)], null],
  ["no line", [], null],
  ["a server's error", [answer(503), answer(503)], null],
  ["a portal's page", [answer(200, "Sign in"), answer(200)], null],
  ["a portal's redirect", [answer(0), answer(0)], null],
  ["a portal's refusal", [answer(511), answer(511)], null],
])("%s means that the site is gone: %j", async (_, answers, gone) => {
  vi.useFakeTimers();
  vi.stubGlobal("fetch", async () => answers.shift() ?? Promise.reject(new TypeError()));
  const found = isSiteGone("https://site.test/");
  await vi.runAllTimersAsync();
  expect(await found).toBe(gone);
});
