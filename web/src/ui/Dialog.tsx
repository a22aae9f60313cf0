import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack } from "../browser/history";
import { shieldLastTap } from "../browser/tap-shield";
import { t } from "../i18n/sentences";
import { IconButton } from "./Icon";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. The browser traps the focus and gives it back. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog
      ?.querySelector<HTMLElement>("input[type=text], .primary")
      ?.focus({ preventScroll: true });
    shieldLastTap();
    const release = closeOnBack(() => close.current());
    return () => {
      release();
      dialog?.close();
      shieldLastTap();
    };
  }, []);
  const cancel = (event: Event): void => {
    event.preventDefault();
    onClose();
  };
  return (
    <dialog ref={element} aria-labelledby={id} onCancel={cancel}>
      <div class="stack">
        <div class="dialog-head spread">
          <h2 id={id}>{title}</h2>
          <IconButton icon="close" label={t("close")} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  action: string;
  danger?: boolean;
  onConfirm(): void;
}

export function Confirm({ action, danger, onConfirm, children, ...dialog }: ConfirmProps) {
  const confirm = (): void => {
    dialog.onClose();
    onConfirm();
  };
  return (
    <Dialog {...dialog}>
      {children}
      <div class="row">
        <button type="button" class="button" onClick={dialog.onClose}>
          {t("cancel")}
        </button>
        <button type="button" class={`button ${danger ? "danger" : "primary"}`} onClick={confirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
