import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { wide } from "../../browser/media";
import { Icon } from "../../ui/Icon";

/** The game whose details are open, so that they still are on the way back from a review. */
let unfolded: string | undefined;

interface DetailsProps {
  id: string;
  label: string;
  /** Whether a desktop has room for them beside the glance. */
  beside: boolean;
  onOpen(): void;
  children: ComponentChildren;
}

/** All of a result that is a tap away. */
export function Details({ id, label, beside, onOpen, children }: DetailsProps) {
  const standsOpen = beside && wide.peek();
  const [open] = useState(standsOpen || unfolded === id);
  const remember = ({ currentTarget }: { currentTarget: HTMLDetailsElement }): void => {
    if (currentTarget.open) onOpen();
    if (currentTarget.open === (unfolded === id) || standsOpen) return;
    unfolded = currentTarget.open ? id : undefined;
    if (currentTarget.open && !getSelection()?.toString()) currentTarget.scrollIntoView();
  };
  return (
    <details class="folded" open={open} onToggle={remember}>
      <summary data-testid="details">
        {label} <Icon name="next" />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
