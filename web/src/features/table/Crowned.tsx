import "./crowned.css";
import type { ComponentChildren } from "preact";

/** Puts a crown on a face. It is decoration, so words must say who has won. */
export const Crowned = ({ children }: { children: ComponentChildren }) => (
  <span class="wears-crown">{children}</span>
);
