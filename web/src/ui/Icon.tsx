const PATHS = {
  back: "M14.5 5.5 8 12l6.5 6.5",
  next: "M9.5 5.5 16 12l-6.5 6.5",
  close: "M6 6l12 12M18 6 6 18",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.4-1.8 3M12 18.5v.1",
  hint: "M9.5 20.5h5M9 17h6c0-3 3-3.5 3-7.5a6 6 0 0 0-12 0C6 13.5 9 14 9 17z",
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
