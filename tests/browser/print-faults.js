// Lists what would be covered, cut off, unreadable or of no use on paper.
// biome-ignore lint/correctness/noUnusedVariables: the tests call it
function printFaults() {
  const faults = [];
  for (const element of document.querySelectorAll("#app *")) {
    if (!element.checkVisibility() || element.closest(".unseen")) continue;
    const style = getComputedStyle(element);
    const text = element.textContent.trim();
    const found = {
      "lies over the pages": ["fixed", "sticky"].includes(style.position),
      "is a control or a notice": element.matches(
        "nav, .button, .icon-button, #app > [role=alert]",
      ),
      "is cut off":
        /auto|scroll/.test(style.overflowY) && element.scrollHeight > element.clientHeight + 2,
      "is light on white":
        text && !element.children.length && isLight(style.color) && !isOnInk(element),
    };
    for (const [fault, holds] of Object.entries(found)) {
      if (holds) faults.push(`${element.getAttribute("class") ?? element.tagName} ${fault}`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
  return [...new Set(faults)];
}

function isLight(colour) {
  const [red, green, blue] = colour.match(/[\d.]+/g).map(Number);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 140;
}

/** A browser prints a background only where the style sheet insists. */
function isOnInk(element) {
  if (!element) return false;
  const { backgroundColor, backgroundImage, printColorAdjust, webkitPrintColorAdjust } =
    getComputedStyle(element);
  if (backgroundImage === "none" && backgroundColor === "rgba(0, 0, 0, 0)")
    return isOnInk(element.parentElement);
  return (printColorAdjust ?? webkitPrintColorAdjust) === "exact" && !isLight(backgroundColor);
}
