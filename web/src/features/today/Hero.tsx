import type { ComponentChildren } from "preact";
import { today } from "../../browser/today";
import { dateText, dayName, dotted } from "../../i18n/format";

interface HeroProps {
  /** With an address the whole card is one link. */
  href?: string;
  class?: string;
  /** Stands above the title, in place of the day's name. */
  caps?: ComponentChildren;
  picture?: ComponentChildren;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** Home's large card. It takes the height that the rest leaves. */
export function Hero({ href, class: kind = "", caps, picture, actions, children }: HeroProps) {
  const Card = href ? "a" : "div";
  return (
    <Card class={`card hero ${kind}`} href={href} data-testid="hero">
      <div class="hero-words">
        <p class="caps brass">
          {caps || dotted(dayName(today.value), dateText(today.value, { weekday: "long" }))}
        </p>
        {children}
      </div>
      <div class="hero-picture">{picture}</div>
      <div class="hero-actions">{actions}</div>
    </Card>
  );
}
