import "./stairs.css";
import { Die } from "./Die";

export function Emblem() {
  return (
    <span class="emblem stairs" aria-hidden="true">
      {[1, 2, 4, 5, 6].map((face, step) => (
        <span key={face} class="step" style={{ "--step": step }}>
          <Die face={face} />
          <span class={step < 2 ? "riser counted" : "riser"} />
        </span>
      ))}
    </span>
  );
}
