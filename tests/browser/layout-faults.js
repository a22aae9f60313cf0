// Lists what is cut off, overflowing or too small to tap on the screen at hand.
// biome-ignore lint/correctness/noUnusedVariables: the tests call it
function layoutFaults(tableMustFit) {
  const root = document.documentElement;
  const faults = [];
  const name = (element) =>
    `${element.className || element.tagName} "${element.textContent.slice(0, 30)}"`;
  if (root.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (tableMustFit && document.querySelector(".table") && root.scrollHeight > innerHeight) {
    faults.push("the table scrolls");
  }
  for (const control of document.querySelectorAll("a, button, input, select, summary, textarea")) {
    const target = control.closest("label") ?? control;
    const { width, height } = target.getBoundingClientRect();
    if (control.checkVisibility() && Math.min(width, height) < 43.5) {
      faults.push(`${name(target)} is ${Math.round(width)}×${Math.round(height)}`);
    }
  }
  for (const box of document.querySelectorAll(
    ".bar, .button, .message, .gauges, .top3-stage, .card, .sum, dialog",
  )) {
    const tall = box.scrollHeight > box.clientHeight + 2 && !box.matches("dialog, .best");
    const wide =
      box.scrollWidth > box.clientWidth + 2 && !box.matches(".best, .still, .card:has(.best)");
    if (box.clientHeight && (tall || wide)) faults.push(`${name(box)} overflows`);
  }
  return faults;
}
