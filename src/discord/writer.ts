import { type Player, peopleAmong } from '../games/game.js';
import type { Display, DisplaySource } from '../matches/display.js';
import type { Ledger } from '../matches/ledger.js';
import type { Match } from '../matches/match.js';
import { gameIsBack } from '../views/notices.js';
import type { Frame, Timing } from '../views/page.js';
import { CallError } from './call-error.js';
import { FrameTimer } from './frame-timer.js';
import { type Cause, MessageSync } from './message-sync.js';
import type { Outlet } from './outlet.js';
import { payloadOf } from './payload.js';
import { backOffMs, retrying } from './retry.js';
import { Screen } from './screen.js';

/** A frame that takes longer pauses its game. */
const STALL_MS = 3000;
const ANNOUNCE_EVERY_MS = 60_000;

export interface Studio extends Outlet {
  readonly frameOf: (match: Match, timing: Timing) => Frame;
  readonly ledger: Ledger;
  /** Discord's time. */
  readonly now: () => number;
}

/** The one writer of a match's messages. It has one call in flight at most, and only ever sends the latest state. */
export class Writer implements Display<Cause> {
  readonly #source: DisplaySource;
  readonly #studio: Studio;
  readonly #screen: Screen;
  readonly #messages: MessageSync;
  #frames: FrameTimer;
  #writing: Promise<void> | undefined;
  #backOff: { readonly error: CallError; readonly end: () => void } | undefined;
  #nextFrame: NodeJS.Timeout | undefined;
  #stall: NodeJS.Timeout | undefined;
  #isBehind = false;
  #isStopped = false;
  /** Since the last frame that arrived: whether Discord has refused one, and who has used the match. */
  #trouble: { isLost: boolean; readonly userIds: string[] } = { isLost: false, userIds: [] };
  #announcedAt = Number.NEGATIVE_INFINITY;

  constructor(source: DisplaySource, studio: Studio) {
    const { api, ledger, now } = studio;
    const { id, screen } = source.match;
    this.#source = source;
    this.#studio = studio;
    this.#frames = new FrameTimer(source.period);
    this.#screen = new Screen(screen, api, now, (changed) => ledger.notes.add(id, { screen: changed }));
    // A store that is away keeps the note for later, and the game pauses at its next move.
    this.#messages = new MessageSync(this.#screen, studio, () => ledger.notes.flush().catch(() => {}));
  }

  show(cause?: Cause): void {
    if (cause) {
      this.#messages.take(cause, { isBusy: this.#writing !== undefined, isLost: this.#trouble.isLost });
      this.#trouble.userIds.push(cause.reply.interaction.user.id);
      // It brings a new token, which no earlier failure or rate limit applies to.
      void cause.reply.answered.then(() => this.#backOff?.end());
      if (cause.kind === 'post') this.#backOff?.end();
    }
    this.#isBehind = true;
    clearTimeout(this.#nextFrame);
    this.#writing ??= this.#catchUp();
  }

  resend(): void {
    this.#messages.resend();
    this.show();
  }

  retry(): void {
    if (this.#backOff?.error.kind === 'closed') this.#backOff.end();
  }

  announceReturn(players: readonly Player[]): void {
    const away = peopleAmong(players).filter(({ id }) => !this.#trouble.userIds.includes(id));
    if (away.length === 0 || performance.now() - this.#announcedAt < ANNOUNCE_EVERY_MS) return;
    this.#announcedAt = performance.now();
    this.#screen
      .post(payloadOf(gameIsBack(away)))
      .catch((err: unknown) => this.#report(err, 'Could not tell the players that their game is back'));
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#backOff?.end();
    await this.#writing;
    clearTimeout(this.#nextFrame);
  }

  async #catchUp(): Promise<void> {
    while (this.#isBehind) {
      try {
        await retrying(
          () => this.#sendFrame(),
          (error, earlier) => this.#wait(error, earlier),
        );
      } catch (error) {
        await this.#giveUp(error);
      }
    }
    this.#writing = undefined;
  }

  async #sendFrame(): Promise<void> {
    const { match, period } = this.#source;
    this.#isBehind = false;
    this.#stall ??= setTimeout(() => this.#source.onStalled(false), STALL_MS);
    if (this.#frames.period !== period) this.#frames = new FrameTimer(period);
    const frames = this.#frames;
    const timing = frames.timingAt(this.#studio.now());
    const { pages, nextAtMs } = this.#studio.frameOf(match, timing);
    await this.#messages.sync(pages, match.place.channelId, frames.takeAnimation());
    frames.noteShown(timing);
    this.#clearStall();
    // A pause while the frame was on its way has reset the clock that it shows.
    this.#isBehind ||= period !== this.#source.period;
    // A clock starts though clicks keep coming, but a match is closed only when none is left to answer.
    this.#source.onShown(match, period, nextAtMs === undefined && (period.clock !== undefined || !this.#isBehind));
    if (period === this.#source.period) this.#trouble = { isLost: false, userIds: [] };
    if (nextAtMs !== undefined && !this.#isBehind)
      this.#nextFrame = setTimeout(() => void this.#showNextFrame(), Math.ceil(nextAtMs - frames.elapsedMs));
  }

  /** A game that another process has moved on must not be drawn over. Its clock will find the new state. */
  async #showNextFrame(): Promise<void> {
    const { match, period } = this.#source;
    const stored = await this.#stored();
    if (match !== this.#source.match || this.#isStopped) return;
    if (stored && stored.version > match.version) this.#source.onShown(match, period, true);
    else this.show();
  }

  async #wait(error: CallError, earlier: number): Promise<boolean> {
    const ms = backOffMs(error, earlier);
    if (ms === undefined || this.#isStopped) return false;
    if (error.kind === 'not-found' && (await this.#followOtherProcess())) return true;
    if (error.kind === 'not-found' || error.kind === 'closed') this.#noteLost(error.kind === 'closed');
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, ms).unref();
      this.#backOff = { error, end: () => resolve(clearTimeout(timer)) };
    });
    this.#backOff = undefined;
    return !this.#isStopped;
  }

  async #giveUp(error: unknown): Promise<void> {
    this.#clearStall();
    if (this.#isStopped) this.#isBehind = false;
    else if (await this.#followOtherProcess()) this.#isBehind = true;
    else if (!this.#isBehind) {
      this.#report(error, 'Cannot show a game; it is paused until a player brings it back');
      this.#noteLost(true);
    }
  }

  /** One 404 is not yet sure to be a loss. */
  #noteLost(isSure: boolean): void {
    this.#trouble.isLost = true;
    this.#source.onStalled(isSure);
  }

  #clearStall(): void {
    clearTimeout(this.#stall);
    this.#stall = undefined;
  }

  async #followOtherProcess(): Promise<boolean> {
    const stored = await this.#stored();
    return stored !== undefined && this.#messages.follow(stored.screen);
  }

  #stored(): Promise<Match | undefined> {
    return this.#studio.ledger.find(this.#source.match.id).catch(() => undefined);
  }

  #report(err: unknown, message: string): void {
    this.#studio.log[err instanceof CallError ? 'warn' : 'error']({ err, match: this.#source.match.id }, message);
  }
}
