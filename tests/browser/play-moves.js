// Presses each move's button as soon as it is open, and skips every pause, as a very quick player
// with a keyboard would. Forced moves and bots' moves play by themselves.
// biome-ignore lint/correctness/noUnusedVariables: the tests call it
async function playMoves(moves) {
  const deadline = performance.now() + 120_000;
  let seen = false;
  while (performance.now() < deadline) {
    const count = document.querySelector("[data-count]")?.dataset.count;
    if (count === undefined ? seen : Number(count) >= moves.length) return;
    seen ||= count !== undefined;
    dispatchEvent(new KeyboardEvent("keydown", { code: "F19", key: "F19" }));
    document.querySelector(`[data-move="${moves[count]}"][aria-disabled="false"]`)?.click();
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
  throw new Error(
    `The table stayed on move ${document.querySelector("[data-count]")?.dataset.count}`,
  );
}
