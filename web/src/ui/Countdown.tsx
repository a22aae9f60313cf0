import { addDays, startOf } from "../browser/dates";
import { now, today } from "../browser/today";
import { t } from "../i18n/sentences";

/** The time until a date begins: by default, tomorrow. */
export function Countdown({ until }: { until?: string }) {
  const start = startOf(until ?? addDays(today.value, 1));
  const seconds = Math.max(0, Math.ceil((start - now.value) / 1000));
  const time = [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");
  return (
    <p class="countdown small muted centred" role="timer">
      {t(until ? "daily.opensIn" : "daily.next", { time })}
    </p>
  );
}
