import "./flat.css";
import type { Place } from "./places";

/** The class and style that put an element of a flat table at an edge, turned to face it. */
export function atEdge(kind: string, { edge, nth = 0, of = 1 }: Partial<Place> & { edge: number }) {
  return {
    class: `at-edge ${edge % 2 ? "sideways " : ""}${kind}`,
    style: { "--edge-number": edge, "--nth": nth, "--of": of },
  };
}
