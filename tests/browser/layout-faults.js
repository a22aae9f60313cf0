// Lists what is cut off, overflowing or too small to tap on the screen at hand.
// biome-ignore lint/correctness/noUnusedVariables: the tests call it
function layoutFaults(usualText) {
  const root = document.documentElement;
  const faults = [];
  const name = (element) =>
    `${element.className || element.tagName} "${element.textContent.slice(0, 30)}"`;
  if (root.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (usualText && document.querySelector(".table") && root.scrollHeight > innerHeight) {
    faults.push("the table scrolls");
  }
  const glanced = document.querySelector(".folded:not([open])");
  const explained = document.querySelector(".grades [aria-expanded=true]");
  const roomy = innerWidth >= 360 && innerHeight >= 640;
  // The awards of five or more players scroll beneath the buttons.
  const brief = !explained && !document.querySelector(".full-table");
  if (usualText && roomy && glanced && brief && root.scrollHeight > innerHeight) {
    faults.push("the result scrolls");
  }
  for (const control of document.querySelectorAll("a, button, input, select, summary, textarea")) {
    const target = control.closest("label") ?? control;
    const { width, height } = target.getBoundingClientRect();
    if (control.checkVisibility() && Math.min(width, height) < 43.5) {
      faults.push(`${name(target)} is ${Math.round(width)}×${Math.round(height)}`);
    }
  }
  for (const box of document.querySelectorAll(
    ".bar, .button, .chip, .message, .gauges, .top3-stage, .dice, .tray, .riser, .card, .sum, dialog",
  )) {
    const tall = box.scrollHeight > box.clientHeight + 2 && !box.matches("dialog, .best, .chip");
    const wide =
      box.scrollWidth > box.clientWidth + 2 && !box.matches(".best, .still, .card:has(.best)");
    if (box.clientHeight && (tall || wide)) faults.push(`${name(box)} overflows`);
  }
  if (usualText) faults.push(...brokenWords());
  return faults;
}

function brokenWords() {
  const broken = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = new Range();
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (text.parentElement.closest("pre, code, .unseen")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}{2,}/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ bottom }) => bottom));
      const upright = getComputedStyle(text.parentElement).writingMode === "horizontal-tb";
      if (upright && lines.size > 1) broken.push(`"${word}" breaks in the middle`);
    }
  }
  return broken;
}

/** Puts a wide name of 12 letters in place of each of these, and lists where it is cut or broken. */
// biome-ignore lint/correctness/noUnusedVariables: the tests call it
function nameFaults(names) {
  const wide = "Олександрина";
  const known = new RegExp(`(?<![\\p{L}-])(${names.join("|")})(?![\\p{L}-])`, "gu");
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const changed = new Map();
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const widened = text.data.replace(known, wide);
    if (!widened.includes(wide) || text.parentElement.closest("pre, code, option")) continue;
    changed.set(text, text.data);
    text.data = widened;
  }
  const faults = [];
  const range = new Range();
  for (const text of changed.keys()) {
    for (const { index } of text.data.matchAll(new RegExp(wide, "g"))) {
      range.setStart(text, index);
      range.setEnd(text, index + wide.length);
      const fault = faultOf(range, text.parentElement);
      const place = text.parentElement.closest("[class]").parentElement.closest("[class]");
      if (fault) faults.push(`a name is ${fault} in ${place?.className} "${changed.get(text)}"`);
    }
  }
  for (const [text, data] of changed) text.data = data;
  return faults;
}

function faultOf(range, element) {
  const { left, right } = range.getBoundingClientRect();
  const upright = getComputedStyle(element).writingMode === "horizontal-tb";
  const lines = new Set([...range.getClientRects()].map((own) => (upright ? own.top : own.left)));
  let fault = lines.size > 1 ? "broken" : right > innerWidth && "off the screen";
  for (let box = element; box; box = box.parentElement) {
    const { clipPath, opacity, overflowX, display } = getComputedStyle(box);
    if (clipPath === "inset(50%)" || opacity === "0" || display === "none") return false;
    if (box.matches(".paper")) return lines.size > 1 && "broken"; // it scrolls sideways
    const edges = box.getBoundingClientRect();
    const clips = overflowX !== "visible" && display !== "inline";
    if (clips && (left < edges.left - 0.1 || right > edges.right + 0.1)) fault ||= "cut";
  }
  return fault;
}

/** Lists the controls that are off the screen, too small or covered, and the parts that collide. */
// biome-ignore lint/correctness/noUnusedVariables: the tests call it
function reachFaults() {
  const root = document.documentElement;
  const faults = root.scrollHeight > innerHeight ? ["the table scrolls"] : [];
  for (const control of document.querySelectorAll("main :is(a, button):not([aria-hidden])")) {
    const name = `"${(control.ariaLabel ?? control.textContent).slice(0, 30)}"`;
    // The felt is one button under its dice, and is tapped on its face.
    const face = control.matches(".cloth") ? control.querySelector(".button") : control;
    if (!face) continue;
    const { left, top, right, bottom, width, height } = face.getBoundingClientRect();
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5) {
      faults.push(`${name} is off the screen`);
    } else if (!control.disabled && !control.contains(hit)) faults.push(`${name} is covered`);
    if (face === control && Math.min(width, height) < 43.5) faults.push(`${name} is too small`);
  }
  const parts = ".race, .stage, .table > .gauges, .table > .message, .moves:not(.live-moves *)";
  const boxes = [...document.querySelectorAll(`${parts}, .plaque, .corner, .flat h1`)].map(
    (part) => [part.className || part.tagName, part.getBoundingClientRect()],
  );
  for (const [place, [name, a]] of boxes.entries()) {
    for (const [other, b] of boxes.slice(place + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${name} lies over ${other}`);
    }
  }
  return faults;
}
