// The title of Friends: the group on show, which opens the list of the others.

import "./groups.css";
import { useState } from "preact/hooks";
import { t } from "../../i18n/sentences";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { membersOf, useChosenGroup, useGrouping } from "./groups-data";
import { useEveryone } from "./people-data";

/** The `heading` of the screen. Without a group it is the plain title. */
export function GroupChoice() {
  const [chosen, people] = [useChosenGroup(), useEveryone().value];
  const { choose, error } = useGrouping();
  const [open, setOpen] = useState(false);
  if (!people?.groups.length || chosen === undefined) return t("nav.friends");
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" class="group-title" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Name>{chosen?.name ?? t("group.everyone")}</Name>
        <Icon name="next" />
      </button>
      {open && (
        <Dialog title={t("group.choose")} onClose={close}>
          {[...people.groups, null].map((group) => (
            <button
              key={group?.id}
              type="button"
              class="line"
              onClick={() => choose(group?.id ?? null, close)}
            >
              <Name>{group?.name ?? t("group.everyone")}</Name>
              <small class="muted">
                {t("group.size", { n: membersOf(people, group).length + 1 })}
              </small>
            </button>
          ))}
          <Problem error={error} />
        </Dialog>
      )}
    </>
  );
}
