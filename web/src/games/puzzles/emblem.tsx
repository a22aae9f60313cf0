import "./emblem.css";
import d12 from "../../ui/d12.svg";

export default function Emblem() {
  return (
    <span class="emblem riddle" aria-hidden="true">
      <img src={d12} alt="" />
      <span class="serif" data-text="?" />
    </span>
  );
}
