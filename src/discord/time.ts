/** A `Date` header drops the milliseconds, and its response takes a moment to arrive. */
const HEADER_SLACK_MS = 3000;

/** Discord's time, in epoch milliseconds. The host's own clock may be wrong, or jump. */
export class DiscordTime {
  #offset = Date.now() - performance.now();

  readonly now = (): number => Math.round(performance.now() + this.#offset);

  /** Discord's clock has shown this time already. */
  notePassed(epochMs: number): void {
    this.#offset += Math.max(0, epochMs - this.now());
  }

  /** Keeps to the `Date` header of Discord's responses. */
  noteDateHeader(header: string): void {
    const sentAt = Date.parse(header);
    if (Number.isNaN(sentAt)) return;
    if (this.now() - sentAt > HEADER_SLACK_MS) this.#offset = sentAt - performance.now();
    this.notePassed(sentAt);
  }
}
