import "./rule-lines.css";
import { clocks, type WatchId } from "#generated/watches";
import { linesOf } from "./lines";
import { Mark } from "./marks";

/** The finish, then one line for each rule, with its mark. */
export const RuleLines = ({ watch }: { watch: WatchId }) => (
  <ul class="rule-lines">
    {linesOf(clocks[watch].rules).map(({ rule, text }) => (
      <li key={rule}>
        <Mark rule={rule} />
        {text}
      </li>
    ))}
  </ul>
);
