import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { atEdge } from "./at-edge";
import { FlatTable } from "./flat";

/**
 * Lies over the middle of the stage, and takes no tap. Render it as a child of the table's screen.
 * A flat table draws the children once for each side, so they must hold no state and no test id.
 */
export function OverStage({ testId, children }: { testId?: string; children: ComponentChildren }) {
  const edges = useContext(FlatTable)?.edges;
  return (
    <div class="over-stage" data-testid={testId}>
      {edges?.map((edge) => (
        <div key={edge} {...atEdge("proclaimed", { edge })} aria-hidden={edge > 0}>
          <div>{children}</div>
        </div>
      )) ?? <div>{children}</div>}
    </div>
  );
}
