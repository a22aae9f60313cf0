import "./lone-die.css";
import type { Tumble } from "../../play/pacer";
import { D12 } from "./D12";

export const LoneDie = (props: { face: number; tumble: Tumble | null }) => (
  <div class="lone-die serif">
    <D12 {...props} />
  </div>
);
