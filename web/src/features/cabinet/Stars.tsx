import "./stars.css";
import type { WatchStars } from "#generated/contract";
import { constants } from "../../engine/constants";
import { t } from "../../i18n/sentences";
import { needsText } from "./words";

export function Star({ lit, fresh = false }: { lit: boolean; fresh?: boolean }) {
  const outline = "m12 2.2 3 6.3 6.9.9-5.1 4.8 1.3 6.9-6.1-3.4-6.1 3.4 1.3-6.9-5.1-4.8 6.9-.9Z";
  return (
    <svg
      class={`star${lit ? " gilded" : ""}${fresh ? " just-won" : ""}`}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={outline} />
      {lit && (
        <path
          class="facets"
          d="M12 12.4V2.2l3 6.3ZM12 12.4l9.9-3-5.1 4.8ZM12 12.4l6.1 8.7-6.1-3.4ZM12 12.4l-6.1 8.7 1.3-6.9ZM12 12.4l-9.9-3 6.9-.9Z"
        />
      )}
    </svg>
  );
}

/** `fresh` is the star that has just been earned, from 1. */
export function Stars({ earned, fresh }: { earned: number; fresh?: number | null }) {
  const label = t("cabinet.stars", { n: earned, of: constants.star_tests.length });
  return (
    <span class="stars" role="img" aria-label={label}>
      {constants.star_tests.map(({ games }, star) => (
        <Star key={games} lit={star < earned} fresh={star + 1 === fresh} />
      ))}
    </span>
  );
}

/** How far the next star is: the mean skill against its mark, and what the next games need. */
export function StarMeter({ stars: { progress, earned, ungraded } }: { stars: WatchStars }) {
  if (ungraded.length) return <small class="muted">{t("cabinet.counting")}</small>;
  const test = constants.star_tests[earned.length];
  if (!progress || !test) return null;
  return (
    <span class="star-progress" data-testid="star-progress">
      <span class="star-meter" style={{ "--now": progress.now, "--mark": test.skill }} />
      <b>{t("cabinet.now", progress)}</b> <small class="muted">{needsText(progress)}</small>
    </span>
  );
}
