// A browser's page translation swaps text nodes for its own, and Preact would go on changing the
// ones that were taken out. So on a translated page each text gets an element that is replaced
// whenever the text changes.

import { type ComponentChildren, Fragment, h, options, type VNode } from "preact";
import { namesShown } from "../i18n/format";

/** No style sheet knows this element, so it changes no layout. */
const TEXT = "x-text";
/** These hold only text, or are never translated. */
const LEFT_ALONE = ["option", "textarea", "title", "text", "bdi", "pre", TEXT];
/** What Chrome, Edge and Yandex put in a text's place. */
const TRANSLATED = "font, ya-tr-span";

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** The text in pieces, of which the names are marked as not to be translated. */
function sparingNames(text: string): ComponentChildren {
  const names = [...namesShown].filter((name) => text.includes(name));
  if (!names.length) return text;
  const anyName = names
    .sort((a, b) => b.length - a.length)
    .map(escaped)
    .join("|");
  return text
    .split(new RegExp(`(?<!\\p{L})(${anyName})(?!\\p{L})`, "u"))
    .map((piece, place) => (place % 2 ? h(TEXT, { translate: false }, piece) : piece));
}

function wrapped(child: ComponentChildren, place = 0): ComponentChildren {
  if (Array.isArray(child)) return child.map(wrapped);
  const text = typeof child === "string" || typeof child === "number" ? String(child) : "";
  if (!text.trim()) return child;
  const key = `${place} ${text}`;
  // Numbers need no translation, and would flicker while they waited for one.
  if (!/\p{L}/u.test(text)) return h(TEXT, { key, translate: false }, text);
  return h(TEXT, { key }, sparingNames(text));
}

function wrapEveryText(): void {
  const earlier = options.vnode;
  options.vnode = (vnode: VNode) => {
    const { type, props } = vnode;
    if (type === Fragment || (typeof type === "string" && !LEFT_ALONE.includes(type))) {
      props.children = wrapped(props.children);
    }
    earlier?.(vnode);
  };
}

/** At the first sign of a translation, `drawAnew` must build the whole page again. */
export function surviveTranslation(page: HTMLElement, drawAnew: () => void): void {
  const isTranslation = (node: Node): boolean =>
    node instanceof Element && node.matches(TRANSLATED);
  const observer = new MutationObserver((changes) => {
    if (!changes.some(({ addedNodes }) => [...addedNodes].some(isTranslation))) return;
    observer.disconnect();
    wrapEveryText();
    drawAnew();
  });
  observer.observe(page, { childList: true, subtree: true });
}
