import "./tab-bar.css";
import { t } from "../i18n/sentences";
import { Icon } from "./Icon";
import { href } from "./routes";

const TABS = ["home", "cabinet", "friends", "learn", "stats"] as const;
export type Tab = (typeof TABS)[number];

export function TabBar({ current }: { current: Tab }) {
  return (
    <nav class="tab-bar">
      {TABS.map((tab) => (
        <a key={tab} href={href({ screen: tab })} aria-current={tab === current && "page"}>
          <Icon name={tab} />
          {t(`tab.${tab}`)}
        </a>
      ))}
    </nav>
  );
}
