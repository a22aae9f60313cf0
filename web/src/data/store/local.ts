// Small values that the first screen can read without waiting: preferences and caches.

import { computed, type Signal, signal } from "@preact/signals";

/** localStorage, under the site's own names. Reading never throws; writing may. */
export interface LocalStore {
  get(name: string): string | null;
  set(name: string, text: string | null): void;
  /** Calls back when another tab changes the value. */
  listen(name: string, listener: () => void): void;
}

export class LocalValue<Value extends object> {
  /** Whether the last write was refused. The value then lasts as long as this tab. */
  readonly unsaved = signal(false);
  private readonly state: Signal<Value>;

  constructor(
    private readonly store: LocalStore,
    private readonly name: string,
    readonly defaults: Value,
  ) {
    this.state = signal(this.read());
    store.listen(name, () => {
      this.state.value = this.read();
    });
  }

  get value(): Value {
    return this.state.value;
  }

  /** Reading this, unlike `value`, redraws a component only when this field changes. */
  field<Name extends keyof Value>(name: Name): Value[Name] {
    return computed(() => this.state.value[name]).value;
  }

  set(changes: Partial<Value>): void {
    this.setInMemory(changes);
    // Fields that this release does not know are kept, for the migration.
    this.write(JSON.stringify({ ...this.stored(), ...this.state.peek() }));
  }

  setInMemory(changes: Partial<Value>): void {
    this.state.value = { ...this.state.peek(), ...this.fitting(changes) };
  }

  erase(): void {
    this.write(null);
    this.state.value = this.defaults;
  }

  /** All that is stored, also what does not fit. */
  stored(): Record<string, unknown> {
    try {
      return { ...JSON.parse(this.store.get(this.name) ?? "{}") };
    } catch {
      return {};
    }
  }

  private read(): Value {
    return { ...this.defaults, ...this.fitting(this.stored()) };
  }

  private write(text: string | null): void {
    try {
      this.store.set(this.name, text);
      this.unsaved.value = false;
    } catch {
      this.unsaved.value = true;
    }
  }

  /** A field must have its default's type. One with no default is a game's switch. */
  private fitting(given: object): Partial<Value> {
    const fits = ([name, value]: [string, unknown]): boolean => {
      const usual = Object.hasOwn(this.defaults, name) && this.defaults[name as keyof Value];
      return (usual as object).constructor === value?.constructor;
    };
    return Object.fromEntries(Object.entries(given).filter(fits)) as Partial<Value>;
  }
}
