import { expect, test } from "vitest";
import { playing } from "../testing/table";

test("keeps its state if a move cannot be saved", async () => {
  const { controller, disk } = playing(["choice", "choice"]);
  disk.broken = true;
  await expect(controller.play("roll")).rejects.toThrow("broken");
  expect(controller.state.count).toBe(0);
});

test("takes another tab's game in place of its own move", async () => {
  const { controller, disk } = playing(["choice", "choice", "choice"]);
  disk.record = " stop stop";
  expect([await controller.play("roll"), controller.state.record]).toEqual([
    "caught_up",
    " stop stop",
  ]);
  disk.record = null;
  expect([await controller.play("roll"), disk.record]).toEqual(["gone", null]);
});

test("gives advice only once the hint's mark is saved", async () => {
  const { controller, disk } = playing(["choice", "choice"]);
  expect([(await controller.hint()).advice?.best, disk.record]).toEqual(["stop", " hinted"]);
  disk.record = " roll";
  expect(await controller.hint()).toEqual({ step: "caught_up" });
});

test("never decides for the player", async () => {
  const { controller } = playing(["forced", "bot", "choice"]);
  for (let n = 0; n < 3; n++) await controller.playOn();
  expect(controller.state.record).toBe(" keep bot");
});
