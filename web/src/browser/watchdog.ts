/**
 * A timeout that counts only the seconds in which the page ran and was in view. While a phone
 * sleeps or a tab is frozen, its worker and its downloads stand still too.
 */
export class Watchdog {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly isHidden: () => boolean) {}

  start(seconds: number, giveUp: () => void): void {
    this.stop();
    // However late this timer fires, it stands for one second.
    this.timer = setTimeout(() => {
      const left = this.isHidden() ? seconds : seconds - 1;
      if (left > 0) this.start(left, giveUp);
      else giveUp();
    }, 1000);
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
