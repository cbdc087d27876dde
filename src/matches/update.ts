import type { Match } from './match.js';

/** A match that is about to begin, and the interaction that it answers. */
export interface NewMatch<Interaction> extends Omit<Match, 'version' | 'sequelId' | 'isExited' | 'scoring'> {
  readonly interaction: Interaction;
}

/** What a change does to a match. */
export interface Update<State extends object, Interaction>
  extends Partial<Pick<Match<State>, 'state' | 'channel' | 'isExited'>> {
  /** Begins if, and only if, the rest is stored. */
  readonly sequel?: NewMatch<Interaction>;
  /** The state to store instead, if another match holds what `state` needs. */
  readonly stateIfHeld?: () => State | undefined;
}

/** Returns an update, or the reason for refusing one. */
export type Judge<State extends object, Interaction> = (match: Match<State>) => Update<State, Interaction> | string;

/** What asked for a change. With a `clickId` it is applied once, and the display answers the `interaction`. */
export interface Source<Interaction> {
  readonly clickId?: string | undefined;
  readonly interaction?: Interaction | undefined;
}
