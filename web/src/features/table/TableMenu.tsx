import "./table-menu.css";
import type { ComponentChildren } from "preact";
import { t } from "../../i18n/sentences";
import { Dialog } from "../../ui/Dialog";
import { Icon, type IconName } from "../../ui/Icon";

export interface MenuItem {
  icon: IconName;
  label: string;
  testId: string;
  /** What it opens in the menu's place. Automatic moves wait until that is closed. */
  dialog?(onClose: () => void): ComponentChildren;
  act?(): void;
}

interface TableMenuProps {
  items: MenuItem[];
  onChoose(item: MenuItem): void;
  onClose(): void;
}

export function TableMenu({ items, onChoose, onClose }: TableMenuProps) {
  return (
    <Dialog title={t("table.menu")} onClose={onClose}>
      <ul class="table-menu">
        {items.map((item) => (
          <li key={item.testId}>
            <button type="button" data-testid={item.testId} onClick={() => onChoose(item)}>
              <Icon name={item.icon} /> {item.label}
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
