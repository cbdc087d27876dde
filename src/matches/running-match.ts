import type { Rules } from '../games/rules.js';
import type { Display, DisplaySource, Period } from './display.js';
import type { Address, Match } from './match.js';
import type { Outages } from './outages.js';
import { sharedFor } from './shared-for.js';

/** Discord lets a message be edited for 15 minutes after its last click. A game that nobody touches ends within them. */
const UNTOUCHED_LIMIT_MS = 13 * 60_000;
const PAUSE_LIMIT_MS = 15 * 60_000;
/** After a shorter pause the players are still looking, and need not be told that it is over. */
const NOTICED_PAUSE_MS = 10_000;
const CHECK_EVERY_MS = 5000;

/** `outage`: the bot cannot take moves. `slow` and `lost`: it cannot show them, as `DisplaySource` has it. */
type PauseReason = 'outage' | 'slow' | 'lost';

interface Pause {
  reason: PauseReason;
  readonly since: number;
  /** Counts only while the bot, its store and Discord are up. */
  countedMs: number;
}

export interface Owner<Interaction> {
  readonly outages: Outages;
  serves(address: Address): boolean;
  openDisplay(source: DisplaySource): Display<Interaction>;
  /** Makes the move, if the stored match is still the one that `isCurrent` expects. Never rejects. */
  move(match: Match, type: 'timeout' | 'abandon', isCurrent: (stored: Match) => boolean): Promise<void>;
  /** This process has no more to do for the match. `isSettled` means that no process has, until its next move. */
  release(match: Match, isSettled: boolean): void;
}

/** An open match in this process: its display, its clock, and whether it is paused. */
export class RunningMatch<Interaction> implements DisplaySource {
  match: Match;
  period: Period;
  readonly display: Display<Interaction>;
  readonly #rules: Rules;
  readonly #owner: Owner<Interaction>;
  #timer: NodeJS.Timeout | undefined;
  #pause: Pause | undefined;
  #untouchedMs = 0;
  #awaitingFrame: ((isShown: boolean) => void)[] = [];

  constructor(match: Match, rules: Rules, owner: Owner<Interaction>, isNew: boolean) {
    this.match = match;
    this.period = { clock: rules.clock(match.state), isNew };
    this.#rules = rules;
    this.#owner = owner;
    this.display = owner.openDisplay(this);
  }

  get isPaused(): boolean {
    return this.#pause !== undefined;
  }

  /** False if another process runs it, and this one only shows a change. */
  get #runsClock(): boolean {
    return this.#owner.serves(this.match.channel);
  }

  /** Finds out whether its message is still there. Only an edit can tell, so close calls share one. */
  readonly isOnScreen = sharedFor(CHECK_EVERY_MS, () => this.#resend());

  /** `isNew` if the state comes from a move that this process has just made. */
  show(match: Match, isNew: boolean, interaction?: Interaction): void {
    const clock = this.#rules.clock(match.state);
    this.match = match;
    if (clock?.id !== this.period.clock?.id) this.#beginPeriod({ clock, isNew });
    if (interaction) this.#untouchedMs = 0;
    if (interaction && this.#pause) this.#pause.countedMs = 0;
    this.display.show(interaction);
  }

  /** Settles once the next frame has arrived, or the match is paused. */
  nextFrame(): Promise<boolean> {
    return this.#pause ? Promise.resolve(false) : new Promise((resolve) => this.#awaitingFrame.push(resolve));
  }

  onShown(match: Match, period: Period, isComplete: boolean): void {
    if (period !== this.period) return;
    this.#endPause();
    this.#settle(true);
    if (!isComplete) return;
    const { clock } = period;
    if (clock && this.#runsClock) this.#startClock(clock.ms + (clock.graceMs ?? 0));
    else if (match === this.match) this.#owner.release(match, !clock);
  }

  onStalled(isLost: boolean): void {
    if (isLost && !this.#runsClock) this.#owner.release(this.match, false);
    else this.pause(isLost ? 'lost' : 'slow');
  }

  pause(reason: PauseReason): void {
    this.#pause ??= { reason, since: performance.now(), countedMs: 0 };
    if (this.#pause.reason !== 'lost') this.#pause.reason = reason;
    if (this.#timer) this.#resetClock();
    this.#settle(false);
  }

  /** Called every `ms`. Takes the match up again after an outage, and cuts it short once it has been paused too long. */
  async watchPause(ms: number): Promise<void> {
    const { outages } = this.#owner;
    const pause = this.#pause;
    if (!pause || !(await outages.isUp(this.match.channel)) || pause !== this.#pause) return;
    if (pause.reason === 'outage') return this.display.show();
    if (!outages.isDiscordFailing) pause.countedMs += ms;
    if (pause.countedMs < PAUSE_LIMIT_MS) return;
    pause.countedMs = 0;
    const { version } = this.match;
    if (this.period.clock) await this.#owner.move(this.match, 'abandon', (stored) => stored.version === version);
    else this.#owner.release(this.match, true);
  }

  stop(): Promise<void> {
    clearTimeout(this.#timer);
    this.#settle(false);
    return this.display.stop();
  }

  #startClock(ms: number): void {
    const { period } = this;
    const startedAt = performance.now();
    this.#timer ??= setTimeout(() => void this.#runOut(period, startedAt), ms);
  }

  async #runOut(period: Period, startedAt: number): Promise<void> {
    const { clock } = period;
    if (clock?.isTurn) await this.#checkTurnWasFair(period, startedAt);
    if (period !== this.period) return;
    this.#untouchedMs += performance.now() - startedAt;
    const type = this.#untouchedMs > UNTOUCHED_LIMIT_MS ? 'abandon' : 'timeout';
    await this.#owner.move(this.match, type, ({ state }) => this.#rules.clock(state)?.id === clock?.id);
  }

  /** Ends the period, and so spares the player, if they may have had no way to move. */
  async #checkTurnWasFair(period: Period, startedAt: number): Promise<void> {
    const { outages } = this.#owner;
    const isUp = await outages.isUp(this.match.channel);
    if (period !== this.period) return;
    if (!isUp) return this.pause('outage');
    if (!outages.anySince(startedAt)) return void (await this.#resend());
    this.#resetClock();
    this.display.show();
  }

  #resend(): Promise<boolean> {
    if (!this.#pause) this.display.resend();
    return this.nextFrame();
  }

  #endPause(): void {
    const pause = this.#pause;
    this.#pause = undefined;
    if (!pause || (pause.reason !== 'lost' && performance.now() - pause.since < NOTICED_PAUSE_MS)) return;
    const { state } = this.match;
    const atStake = this.#rules.players(state).filter((player) => this.#rules.leaving(state, player) === 'forfeit');
    if (!this.#rules.isFriendly) this.display.announceReturn(atStake);
  }

  #resetClock(): void {
    this.#beginPeriod({ clock: this.period.clock, isNew: false });
  }

  #beginPeriod(period: Period): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.period = period;
  }

  #settle(isShown: boolean): void {
    for (const resolve of this.#awaitingFrame.splice(0)) resolve(isShown);
  }
}
