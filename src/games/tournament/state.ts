import * as z from 'zod/mini';
import { itemAt } from '../lists.js';
import { isPerson, type Player, playerShape } from '../players.js';
import { type Stored, sideShape } from '../shapes.js';
import { type Tie, tieShape, winnerOf } from './bracket.js';
import { draftShape, lineUpShape } from './line-up.js';

const competitorShape = z.object({
  player: playerShape,
  /** Secret. */
  draft: draftShape,
  /** The last that was fought with, which is public. */
  lineUp: z.nullable(lineUpShape),
  isReady: z.boolean(),
  hasLeft: z.boolean(),
});
export type Competitor = Stored<typeof competitorShape>;

const roundShape = z.object({ ties: z.array(tieShape), featured: z.nullable(z.int()) });
export type TournamentRound = Stored<typeof roundShape>;

export const runningShape = z.object({
  /** A round is `opening` for the first seconds of its line-ups, when it cannot end yet. */
  phase: z.enum(['opening', 'planning', 'showing', 'finished', 'stopped']),
  competitors: z.array(competitorShape),
  rounds: z.array(roundShape),
  /** `backs` is a side of this round's featured tie. */
  tipsters: z.array(z.object({ player: playerShape, calls: z.int(), backs: z.nullable(sideShape) })),
});
export type StartedTournament = Stored<typeof runningShape>;

export function currentRound({ rounds }: StartedTournament): TournamentRound {
  return itemAt(rounds, -1);
}

export function isPlanning({ phase }: StartedTournament): boolean {
  return phase === 'opening' || phase === 'planning';
}

/** Both of its entrants are there to fight it. */
export function isContested({ competitors }: StartedTournament, { entrants }: Tie): boolean {
  return entrants.every((entrant) => entrant !== null && !itemAt(competitors, entrant).hasLeft);
}

export function indexOfPlayer({ competitors }: StartedTournament, { id }: Player): number {
  return competitors.findIndex(({ player }) => player.id === id);
}

/** Whether they are in the round that players can see, so that this gives no result away. */
export function isStillIn(state: StartedTournament, entrant: number): boolean {
  return (
    state.competitors[entrant]?.hasLeft === false &&
    currentRound(state).ties.some(({ entrants }) => entrants.includes(entrant))
  );
}

/** The people who have a line-up to make in this round. */
export function planners(state: StartedTournament): Competitor[] {
  const contested = currentRound(state).ties.filter((tie) => isContested(state, tie));
  return contested
    .flatMap(({ entrants }) => entrants.map((entrant) => itemAt(state.competitors, entrant ?? 0)))
    .filter(({ player }) => isPerson(player));
}

/** Known from the moment that the final is fought. There is none if both finalists left. */
export function championOf(state: StartedTournament): number | undefined {
  const [final, other] = currentRound(state).ties;
  if (final?.winner === undefined || other) return undefined;
  return itemAt(state.competitors, winnerOf(final)).hasLeft ? undefined : winnerOf(final);
}
