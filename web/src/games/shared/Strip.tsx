// A finished solo game's story: one line of coins, and a sentence under it.

import "./strip.css";
import type { ComponentChildren } from "preact";

export interface Cell {
  text: string | number;
  /** What a screen reader says in place of the text. */
  spoken?: string;
  /** A `lost` cell is small, and a `run` stands for several. A `key` and a `top` never shrink. */
  kind: "plain" | "key" | "top" | "lost" | "run";
  /** The part of the game that it belongs to. Each part is underlined in its sentence's colour. */
  part?: "opening" | "ending";
}

export function Strip(props: { label: string; cells: Cell[]; children: ComponentChildren }) {
  return (
    <div class="card story" data-testid="story">
      <ol aria-label={props.label}>
        {props.cells.map(({ text, spoken, kind, part }, place) => (
          <li key={place} data-kind={kind} data-part={part}>
            <b aria-hidden="true">{text}</b> <span class="unseen">{spoken ?? text}</span>
          </li>
        ))}
      </ol>
      <p>{props.children}</p>
    </div>
  );
}
