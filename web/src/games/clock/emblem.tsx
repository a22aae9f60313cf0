import "./watch.css";
import d12 from "../../ui/d12.svg";

const HOURS = Array.from({ length: 12 }, (_, place) => place + 1);
const KINDS: Record<number, string> = { 1: "fatal", 6: "taken", 8: "taken", 12: "taken" };

export function Emblem() {
  return (
    <span class="emblem watch serif" aria-hidden="true">
      <span class="hand" />
      {HOURS.map((hour) => (
        <span key={hour} class="hour-place" style={{ "--angle": `${hour * 30}deg` }}>
          <span class={`hour ${KINDS[hour] ?? ""}`} data-text={hour} />
        </span>
      ))}
      <img src={d12} alt="" />
    </span>
  );
}
