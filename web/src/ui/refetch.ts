// A new build takes the old one's files off the host. A page that still lacks some must reload.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { BASE } from "../browser/scope";
import { t } from "../i18n/sentences";

const replaced = signal(false);

async function lookForNewBuild(): Promise<boolean> {
  const page = await fetch(BASE, { cache: "reload" })
    .then((response) => response.text())
    .catch(() => "");
  const mark = /data-build="(\w+)"/.exec(page)?.[1];
  if (mark) replaced.value = mark !== document.getElementById("app")?.dataset.build;
  return replaced.value;
}

/** For a download that `failed`: the cause if that is a new build, and a retry that allows for it. */
export function useRefetch(failed: boolean, again?: () => void) {
  useEffect(() => void (failed && lookForNewBuild()), [failed]);
  return {
    outdated: failed && replaced.value && t("update.meanwhile"),
    retry(): void {
      if (failed) void lookForNewBuild().then((found) => found && location.reload());
      if (!(failed && replaced.value)) again?.();
    },
  };
}
