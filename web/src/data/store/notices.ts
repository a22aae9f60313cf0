// Tells this tab and the others what has changed in the database.

/** `STORE/KEY`. One that was read stands for every row whose topic starts with it. */
export type Topic = string;

export interface Notice {
  /** Null if anything may have changed. */
  topics: Topic[] | null;
  erased?: boolean;
  fromOtherTab?: boolean;
}

export interface OtherTabs {
  post(notice: Notice): void;
  listen(listener: (notice: Notice) => void): void;
}

export const concerns = ({ topics }: Notice, read: Iterable<Topic>): boolean =>
  !topics || [...read].some((prefix) => topics.some((topic) => topic.startsWith(prefix)));

export class Notices {
  private readonly listeners = new Set<(notice: Notice) => void>();

  constructor(private readonly otherTabs: OtherTabs) {
    otherTabs.listen((notice) => this.tellThisTab({ ...notice, fromOtherTab: true }));
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: (notice: Notice) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  tellAllTabs(notice: Notice): void {
    this.otherTabs.post(notice);
    this.tellThisTab(notice);
  }

  tellThisTab(notice: Notice): void {
    for (const listener of [...this.listeners]) listener(notice);
  }
}
