import { expect, test } from "vitest";
import { after, playing } from "../testing/table";
import { MS } from "./timers";

test("catches up with a change that came during its own move", async () => {
  const { table, pacer, disk, shown } = playing(["choice", "choice", "choice"]);
  table.play("roll");
  await after(0);
  disk.record = " roll stop";
  void table.catchUp();
  await after(MS.tumble);
  expect([shown(), pacer.cause.value]).toEqual([2, "other_tab"]);
});

test("only the focused tab moves the bots after catching up", async () => {
  for (const focused of [true, false]) {
    const { table, disk, shown } = playing(["choice", "bot", "choice"], { focused: () => focused });
    disk.record = " stop";
    void table.catchUp();
    await after(10_000);
    expect(shown()).toBe(focused ? 2 : 1);
  }
});

test("a game that another tab erased stays gone once its screen has closed", async () => {
  const { table, pacer, disk } = playing(["choice", "choice"]);
  disk.record = null;
  await table.catchUp();
  pacer.end("closed");
  expect(pacer.gone.value).toBe(true);
});

test("a tab without the focus leaves the bots to the tab that moved first", async () => {
  const { automatic, disk, shown } = playing(["bot", "bot", "choice"], { focused: () => false });
  automatic.waitFor("dialog", false);
  disk.record = " bot";
  await after(10_000);
  expect([shown(), disk.record]).toEqual([1, " bot"]);
});
