import { isPerson, type Player } from '../games/players.js';
import type { Display, DisplaySource } from '../matches/display.js';
import type { Match } from '../matches/match.js';
import type { MatchRepository } from '../matches/repository.js';
import type { Translator } from '../text/translator.js';
import { gameIsBack } from '../views/notices.js';
import { type Frame, needsDrawing, type Page, type Timing, withoutExtra } from '../views/page.js';
import type { CallError, CallErrorKind } from './call-error.js';
import { FrameTimer } from './frame-timer.js';
import { linkTo } from './links.js';
import { MessageList } from './message-list.js';
import { MessageSync, type PendingInteraction } from './message-sync.js';
import type { PageSender } from './page-sender.js';
import { payloadOf } from './payload.js';
import { backOffMs, retrying, sleep } from './retry.js';

/** A frame that takes longer pauses its game. */
const STALL_MS = 3000;
const ANNOUNCE_EVERY_MS = 60_000;
/** In a row, when the bot is busy. The frame after them shows all that they would have. */
const MOST_FRAMES_SKIPPED = 2;

export interface WriterOptions {
  readonly sender: PageSender;
  readonly translatorFor: (language: string) => Translator;
  readonly frameOf: (match: Match, timing: Timing) => Frame;
  readonly repository: MatchRepository;
  /** Discord's time. */
  readonly now: () => number;
}

/** The one writer of a match's messages. It has one call in flight at most, and only ever sends the latest state. */
export class Writer implements Display<PendingInteraction> {
  readonly #source: DisplaySource;
  readonly #options: WriterOptions;
  readonly #list: MessageList;
  readonly #sync: MessageSync;
  #frames: FrameTimer;
  #writing: Promise<void> | undefined;
  #sleeping: { readonly after: CallErrorKind | 'resting'; readonly end: () => void } | undefined;
  #nextFrame: NodeJS.Timeout | undefined;
  #stall: NodeJS.Timeout | undefined;
  #isBehind = false;
  #isStopped = false;
  /** Whether the last frame had a picture to draw. */
  #wasDrawn = false;
  /** Since the last frame that arrived: whether Discord has refused one, and who has used the match. */
  #trouble: { isLost: boolean; readonly userIds: string[] } = { isLost: false, userIds: [] };
  #announcedAt = Number.NEGATIVE_INFINITY;

  constructor(source: DisplaySource, options: WriterOptions) {
    const { sender, repository, now } = options;
    const { match } = source;
    this.#source = source;
    this.#options = options;
    this.#frames = new FrameTimer(source.period);
    this.#list = new MessageList(match, sender.api, now, (changed) =>
      repository.writeBehind.add(match.id, { messages: changed }),
    );
    // A store that is away gets the write later, and the game pauses at its next move.
    this.#sync = new MessageSync(this.#list, sender, () => repository.writeBehind.flush().catch(() => {}));
  }

  show(pending?: PendingInteraction): void {
    if (pending) {
      // Nothing tells us that a private message has been dismissed.
      const mayBeGone = this.#trouble.isLost || this.#source.match.isPrivate;
      this.#sync.take(pending, { isBusy: this.#writing !== undefined || this.#mustWaitToDraw, mayBeGone });
      this.#trouble.userIds.push(pending.reply.interaction.user.id);
      // It brings a new token, which no earlier failure or rate limit applies to.
      void pending.reply.answered.then(() => this.#sleeping?.after !== 'resting' && this.#sleeping?.end());
      if (pending.kind === 'post') this.#sleeping?.end();
    }
    this.#isBehind = true;
    clearTimeout(this.#nextFrame);
    this.#writing ??= this.#catchUp();
  }

  resend(): void {
    this.#sync.resend();
    if (this.#sleeping?.after === 'resting') this.#sleeping.end();
    this.show();
  }

  retry(): void {
    if (this.#sleeping?.after === 'closed') this.#sleeping.end();
  }

  announceReturn(players: readonly Player[]): void {
    const away = players.filter((player) => isPerson(player) && !this.#trouble.userIds.includes(player.id));
    if (away.length === 0 || performance.now() - this.#announcedAt < ANNOUNCE_EVERY_MS) return;
    this.#announcedAt = performance.now();
    this.#announce(gameIsBack(this.#options.translatorFor(this.#source.match.language), away));
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#sleeping?.end();
    await this.#writing;
    clearTimeout(this.#nextFrame);
  }

  async #catchUp(): Promise<void> {
    while (this.#isBehind) {
      try {
        await retrying(
          () => this.#sendFrame(),
          (error, earlier) => this.#backOff(error, earlier),
        );
      } catch (error) {
        await this.#giveUp(error);
      }
    }
    this.#writing = undefined;
  }

  get #mustWaitToDraw(): boolean {
    return this.#wasDrawn && this.#options.sender.painter.hasLine;
  }

  async #sendFrame(): Promise<void> {
    this.#stall ??= setTimeout(() => this.#source.onStalled(false), STALL_MS);
    if (this.#mustWaitToDraw && !this.#sync.owesAnswer && !this.#isStopped)
      await this.#sleep(this.#options.sender.painter.waitInLine(), 'resting');
    const { match, period } = this.#source;
    this.#isBehind = false;
    if (this.#frames.period !== period) this.#frames = new FrameTimer(period);
    const frames = this.#frames;
    const timing = frames.timingAt(this.#options.now());
    const frame = this.#options.frameOf(match, timing);
    const { pages, nextAtMs, announcement, restMs } = frame;
    this.#wasDrawn = pages.map(withoutExtra).some(needsDrawing);
    await this.#sync.sync(frame, match, frames.takeAnimation());
    frames.noteShown(timing);
    this.#clearStall();
    if (announcement && this.#list.markPosted(announcement.id))
      this.#announce(announcement.page(linkTo(match.channel, this.#list.lastId)));
    // A pause while the frame was on its way has reset the clock that it shows.
    this.#isBehind ||= period !== this.#source.period;
    // A clock starts though clicks keep coming, but a match is closed only when none is left to answer.
    this.#source.onShown(match, period, nextAtMs === undefined && (period.clock !== undefined || !this.#isBehind));
    if (period === this.#source.period) this.#trouble = { isLost: false, userIds: [] };
    if (nextAtMs !== undefined && !this.#isBehind) this.#scheduleFrame(nextAtMs, 0);
    if (restMs && !this.#isStopped) await this.#sleep(sleep(restMs), 'resting');
  }

  #scheduleFrame(atMs: number, skipped: number): void {
    this.#nextFrame = setTimeout(() => void this.#showNextFrame(skipped), Math.ceil(atMs - this.#frames.elapsedMs));
  }

  async #showNextFrame(skipped: number): Promise<void> {
    const { match, period } = this.#source;
    const { frameOf, now, sender, repository } = this.#options;
    const { nextAtMs } = frameOf(match, this.#frames.timingAt(now()));
    if (nextAtMs !== undefined && skipped < MOST_FRAMES_SKIPPED && sender.load.isTooHighForFrames())
      return this.#scheduleFrame(nextAtMs, skipped + 1);
    // Nor is a frame sent that the next state replaces at once, or over a game that another process has moved on.
    const isPointless =
      (nextAtMs === undefined && period.clock?.ms === 0) || (await repository.hasMovedOn(match).catch(() => false));
    if (match !== this.#source.match || this.#isStopped) return;
    if (isPointless) this.#source.onShown(match, period, true);
    else this.show();
  }

  async #backOff(error: CallError, earlier: number): Promise<boolean> {
    const ms = backOffMs(error, earlier);
    if (ms === undefined || this.#isStopped) return false;
    if (error.kind === 'not-found' && (await this.#followOtherProcess())) return true;
    if (error.kind === 'not-found' || error.kind === 'closed') this.#noteLost(error.kind === 'closed');
    await this.#sleep(sleep(ms), error.kind);
    return !this.#isStopped;
  }

  /** `#sleeping` can end it early. */
  async #sleep(until: Promise<void>, after: CallErrorKind | 'resting'): Promise<void> {
    await new Promise<void>((end) => {
      this.#sleeping = { after, end };
      void until.then(end);
    });
    this.#sleeping = undefined;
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

  /** A follow-up, because an edit notifies nobody. It is not tried again, since it may have landed. */
  #announce(page: Page): void {
    if (!this.#source.match.isPrivate)
      this.#list.post(payloadOf(page)).catch((err: unknown) => this.#report(err, 'Could not notify the players'));
  }

  #clearStall(): void {
    clearTimeout(this.#stall);
    this.#stall = undefined;
  }

  async #followOtherProcess(): Promise<boolean> {
    const stored = await this.#options.repository.find(this.#source.match.id).catch(() => undefined);
    return stored !== undefined && this.#sync.follow(stored.messages);
  }

  #report(err: unknown, message: string): void {
    this.#options.sender.report(err, message, { match: this.#source.match.id });
  }
}
