// Inside another site's frame, the browser refuses what that site has not allowed.

interface Policy {
  allowsFeature(name: string): boolean;
}

const isFramed = (): boolean => window !== window.top;

/** Chromium logs an error for each refusal, so it is asked first. Other browsers cannot tell. */
export function frameAllows(
  feature: "clipboard-read" | "clipboard-write" | "screen-wake-lock" | "web-share",
): boolean {
  const { featurePolicy } = document as { featurePolicy?: Policy };
  return !isFramed() || !featurePolicy || featurePolicy.allowsFeature(feature);
}

export function adaptToFrame(): void {
  if (!isFramed()) return;
  addEventListener("click", submitByScript);
  // Until the player enters the frame, the focus belongs to the page around it.
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options) {
    if (document.hasFocus()) focus.call(this, options);
  };
}

/** A sandbox without `allow-forms` fires no `submit`. Enter in a field clicks this button too. */
function submitByScript(click: MouseEvent): void {
  const form = (click.target as Element).closest<HTMLButtonElement>("[type=submit]")?.form;
  if (!form || click.defaultPrevented) return;
  click.preventDefault();
  if (form.reportValidity()) form.dispatchEvent(new Event("submit", { cancelable: true }));
}
