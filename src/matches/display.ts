import type { Player } from '../games/players.js';
import type { Clock } from '../games/rules.js';
import type { Match } from './match.js';

/** The time on screen of all the states that share one run of a clock. Compared by identity. */
export interface Period {
  /** Undefined for an ending. */
  readonly clock: Clock | undefined;
  /** False if it began before a restart or a pause, when it is shown without its animation. */
  readonly isNew: boolean;
}

/** What a display shows, and whom it tells how that went. */
export interface DisplaySource {
  readonly match: Match;
  readonly period: Period;
  /** A frame has arrived. `isComplete` if the period has no more frames to come. */
  onShown(match: Match, period: Period, isComplete: boolean): void;
  /** The latest frame is not getting through. `isLost` if the cause is more than a slow or failing network. */
  onStalled(isLost: boolean): void;
}

/** Shows one match. `Interaction` is the command or click behind a change, which matches only pass along. */
export interface Display<Interaction> {
  /** Shows the source as it is now. */
  show(interaction?: Interaction): void;
  /** Sends the controls again though nothing has changed. That resets a select, and proves that the message exists. */
  resend(): void;
  /** Tries now, if it is waiting for a closed channel to open. */
  retry(): void;
  /** Tells these players that their game is back on screen, except whoever brought it back. */
  announceReturn(players: readonly Player[]): void;
  /** Lets the call in flight finish, and starts no further frame. */
  stop(): Promise<void>;
}
