import type { Refusal } from "#generated/contract";

type PageCause =
  /** An exception in the engine, or its death. */
  | "internal"
  /** The game is not on this device. */
  | "missing"
  /** Another tab changed what was about to be written. */
  | "stale"
  | "not_fetched"
  | "not_read"
  | "not_saved"
  | "cancelled"
  | "too_many_entries"
  | "too_much_mail"
  | "bad_zip"
  | "locked_zip"
  /** Another app shared something, and its file did not come along. */
  | "no_file"
  /** A file of another kind than was asked for. */
  | `is_${"archive" | "picture" | "pdf" | "binary" | "csv" | "empty" | "text"}`;

/** An error whose cause the page can put into the player's language. */
export class Failure extends Error {
  constructor(
    override readonly cause: Refusal["cause"] | PageCause,
    /** In English, for developers. No screen shows it. */
    message = "",
    readonly line: number | null = null,
  ) {
    super(message);
  }
}

/** A file that cannot be used. Its name is shown with the cause. */
export class FileFailure extends Failure {
  constructor(
    cause: Failure["cause"],
    readonly file: string,
  ) {
    super(cause, file);
  }
}

/** The value in the engine's JSON answer. Throws its error. */
export function answerOf<Value>(text: string): Value {
  const { value, error }: { value: Value; error?: Refusal } = JSON.parse(text);
  if (error) throw new Failure(error.cause, error.message, error.line);
  return value;
}
