import { addDays, now, startOf, today } from "../browser/today";
import { t } from "../i18n/language";

/** The time until a date begins: by default, tomorrow. */
export function Countdown({ until = addDays(today.value, 1), sentence = "daily.next" }) {
  const seconds = Math.max(0, Math.ceil((startOf(until) - now.value) / 1000));
  const time = [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");
  return (
    <p class="countdown small muted centred" role="timer">
      {t(sentence, { time })}
    </p>
  );
}
