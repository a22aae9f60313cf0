import type { ComponentChildren } from "preact";

/**
 * Lies over the middle of the stage, and takes no tap. Render it as a child of the table's screen.
 * A flat table draws the children once for each side, so they must hold no state and no test id.
 */
export function OverStage({ testId, children }: { testId?: string; children: ComponentChildren }) {
  return (
    <div class="over-stage" data-testid={testId}>
      <div>{children}</div>
    </div>
  );
}
