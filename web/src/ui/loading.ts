// What a hook tells a component about work that takes time.

export interface Load<Value> {
  value?: Value;
  error?: Error;
  retry(): void;
}

export interface Action {
  busy: boolean;
  /** From 0 to 1, if the work reports its progress. */
  done?: number;
  error?: Error;
  cancel(): void;
}
