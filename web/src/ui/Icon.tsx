const PATHS = {
  back: "M14.5 5.5 8 12l6.5 6.5",
  next: "M9.5 5.5 16 12l-6.5 6.5",
  menu: "M5 7h14M5 12h14M5 17h14",
  flat: "M3 4.5h18v15H3ZM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M6.5 10v4m11-4v4",
  upright: "M7 3h10v18H7ZM11 17.5h2",
  close: "M6 6l12 12M18 6 6 18",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.4-1.8 3M12 18.5v.1",
  hint: "M9.5 20.5h5M9 17h6c0-3 3-3.5 3-7.5a6 6 0 0 0-12 0C6 13.5 9 14 9 17z",
  home: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2",
  cabinet: "M4 3h16v18H4ZM4 12h16M9 7.5h.01M15 7.5h.01M9 16.5h.01M15 16.5h.01",
  friends:
    "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.3 3.3 0 0 1 0 6.3M18 14.5q3.5 1.5 3.5 5.5",
  learn: "M2 9l10-5 10 5-10 5ZM6 11.5V16q6 5 12 0v-4.5",
  stats: "M5 20v-7M12 20V5M19 20V10",
  flame:
    "M11 2.5c5 2 8 6.5 8 11.5a7 7 0 0 1-14 0c0-2.5 1-4.5 2.5-6 .3 2 1.2 3 2.5 3.5C12 9 12 5.5 11 2.5ZM12 14c2 1.5 3 2.7 3 4a3 3 0 0 1-6 0c0-1.3 1-2.5 3-4Z",
  language: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c5 5 5 13 0 18-5-5-5-13 0-18",
  paste: "M9 4.5H6.5v16h11v-16H15M9 3h6v3.5H9ZM9.5 11.5h5m-5 4h5",
  sheet: "M5 3.5h14v17H5ZM5 9h14M5 14.5h14M10.5 3.5v17",
  link: "M10 14l4-4M8.5 11 6 13.5a3.2 3.2 0 0 0 4.5 4.5l2.5-2.5M11 8.5 13.5 6a3.2 3.2 0 0 1 4.5 4.5L15.5 13",
  star: "m12 3.5 2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.4-4.2 6-.8Z",
  gem: "M7 4.5h10l4 5.5-9 10-9-10ZM3 10h18M9.5 10l2.5 10 2.5-10",
  skill: "M5.6 19a9 9 0 1 1 12.8 0ZM12 14l4.5-5M12 14v.1M6.5 13h.1M8.5 8.7h.1M12 7h.1",
  crown: "M4.5 18 3 7l5.5 4.5L12 4.5l3.5 7L21 7l-1.5 11Z",
  undo: "M8.5 5 4.5 9l4 4M4.5 9H14a5.25 5.25 0 0 1 0 10.5H9",
  sound: "M4 9.5v5h3.5l4.5 4v-13l-4.5 4ZM15.5 9.5q2 2.5 0 5M18 6.5q4.5 5.5 0 11",
  muted: "M4 9.5v5h3.5l4.5 4v-13l-4.5 4ZM16 9.5l5 5m0-5-5 5",
  check: "M5.5 12.5 10 17l8.5-9.5",
  settings:
    "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick(): void;
  disabled?: boolean;
  "aria-pressed"?: boolean;
  "data-testid"?: string;
  shortcut?: string;
}

export function IconButton({ icon, label, shortcut, ...rest }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      data-key={shortcut}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}
