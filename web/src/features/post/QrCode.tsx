// A post's link for a camera across the room.

import "./qr.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { stayAwake } from "../../browser/wake-lock";
import { t } from "../../i18n/sentences";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Loaded";
import { href, type Route } from "../../ui/routes";
import { DeadLinks } from "./AddressGone";
import { useNamedDialog } from "./PictureDialog";
import type { ReadyPost } from "./post";
import { useQr } from "./qr";

const FINDERS =
  "M4 4h6v6H4ZM14 4h6v6h-6ZM4 14h6v6H4ZM14 14h2v2h-2ZM20 14v.1M14 20h.1M18 18h2v2h-2Z";

/** The brass case in which a code stands. */
export const QrCase = ({ children }: { children: ComponentChildren }) => (
  <div class="qr-case">
    <div>{children}</div>
  </div>
);

/** A code that has been drawn counts as sent, as a copied text does. */
export function QrCode({ post, caption }: { post: ReadyPost; caption: string }) {
  const [message, ...more] = post.value?.messages ?? [];
  const { value: qr, ...encoding } = useQr(post.isLatest ? message?.link : undefined);
  const fits = qr !== null && !more.length;
  const drawn = Boolean(qr && fits);
  useEffect(() => {
    if (!drawn) return;
    post.onSent();
    return stayAwake();
  }, [drawn]);
  const { error, retry } = post.error ? post : encoding;
  if (error) return <Problem error={error} onRetry={retry} />;
  if (!fits) {
    return (
      <p class="card problem" role="alert">
        {t("qr.tooLong")}
      </p>
    );
  }
  return (
    <>
      <QrCase>
        {qr && (
          <svg
            viewBox={`0 0 ${qr.size} ${qr.size}`}
            role="img"
            aria-label={t("qr.code")}
            data-testid="qr"
          >
            <path d={qr.path} />
          </svg>
        )}
      </QrCase>
      <p class="small muted centred">{caption}</p>
      <DeadLinks />
    </>
  );
}

/** Leads to a screen with a code, or opens a dialog with one. */
export function QrButton({ to, onClick }: { to?: Route; onClick?(): void }) {
  const label = t("qr.show");
  const own = { class: "button as-picture", "aria-label": label, title: label };
  const icon = (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={FINDERS} />
    </svg>
  );
  return to ? (
    <a {...own} href={href(to)} data-testid="show-qr">
      {icon}
    </a>
  ) : (
    <button {...own} type="button" onClick={onClick} data-testid="show-qr">
      {icon}
    </button>
  );
}

/** The button that shows a post's code, and its dialog, which must stand outside the buttons. */
export function useQrDialog(post: ReadyPost, title: string) {
  const { open, shown } = useNamedDialog(true, (close) => (
    <Dialog title={title} onClose={close}>
      <QrCode post={post} caption={t("qr.point")} />
    </Dialog>
  ));
  return { button: <QrButton onClick={open} />, shown };
}
