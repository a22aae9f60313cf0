import { Die } from "./Die";

export default function Emblem() {
  return (
    <span class="emblem rising">
      {[1, 3, 5].map((face) => (
        <Die key={face} face={face} />
      ))}
    </span>
  );
}
