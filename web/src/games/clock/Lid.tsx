import "./moments.css";
import type { ComponentChildren } from "preact";
import { isWatch } from "../../engine/constants";
import { Cover } from "./Cased";

/** It closes over the watch at the finish, and then stands at the top of the result. */
export const Lid = ({ variant, children }: { variant: string; children: ComponentChildren }) => (
  <div class={isWatch(variant) ? "lid enamelled" : "lid"}>
    {isWatch(variant) && <Cover watch={variant} />}
    <span>{children}</span>
  </div>
);
