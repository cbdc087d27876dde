import * as z from 'zod/mini';
import { between, seededDice } from '../dice.js';
import { itemAt } from '../lists.js';
import type { Stored } from '../shapes.js';
import { type Field, fieldShape, makeField, type Pumpkin, pumpkinShape, standing } from './field.js';
import { isOpener, type SmashLobby } from './lobby.js';
import { optionsOf, optionsShape } from './options.js';
import { shotShape } from './shots.js';
import { nextWind } from './wind.js';

/** A turn is one pumpkin's in Classic. In Storm it is everyone's, and so a whole round. */
export const startedShape = z.extend(fieldShape, {
  ...optionsShape.shape,
  /** `flying` means that the volley is being shown. Its damage is done, and its craters are yet to be dug. */
  phase: z.enum(['aiming', 'flying', 'finished']),
  seed: z.string(),
  firstSeat: z.int(),
  /** Whose turn it is in Classic. */
  seat: z.int(),
  turn: z.int(),
  round: z.int(),
  /** The shots that ended the last turn. */
  volley: z.array(shotShape),
  /** The seats that fired none in it. */
  passed: z.array(z.int()),
  /** The pumpkins as the flying volley found them. */
  before: z.nullable(z.array(pumpkinShape)),
  /** Ended early, but not voided. */
  isCutShort: z.optional(z.boolean()),
  /** Finished at once, since only computers were left. */
  isPlayedOut: z.optional(z.literal(true)),
});
export type StartedSmash = Stored<typeof startedShape>;

export function startSmash(lobby: SmashLobby, seed: string): StartedSmash {
  const dice = seededDice(seed, 'board');
  const field = makeField(lobby.entrants, dice);
  const opener = field.pumpkins.findIndex((pumpkin) => isOpener(lobby, pumpkin));
  const seat = opener < 0 ? between(dice, 0, field.pumpkins.length - 1) : opener;
  const wind = lobby.mode === 'storm' ? nextWind(dice, 0) : 0;
  const opening = { firstSeat: seat, seat, turn: 1, round: 1, volley: [], passed: [], before: null };
  return { phase: 'aiming', seed, ...optionsOf(lobby), ...field, wind, ...opening };
}

export function isDecided({ pumpkins }: Field): boolean {
  return standing(pumpkins).length <= 1;
}

/** In a game that was cut short, those still standing draw. */
export function hasResult(state: StartedSmash): boolean {
  return isDecided(state) || (state.isCutShort === true && state.pumpkins.some(({ out }) => out));
}

export function gunner({ pumpkins, seat }: StartedSmash): Pumpkin {
  return itemAt(pumpkins, seat);
}

/** Those whose turn it is. */
export function onTurn(state: StartedSmash): Pumpkin[] {
  return standing(state.mode === 'storm' ? state.pumpkins : [gunner(state)]);
}

/** The people who can still fire in this turn. */
export function awaited(state: StartedSmash): Pumpkin[] {
  return state.phase === 'aiming'
    ? onTurn(state).filter(({ player, did }) => !player.isComputer && did !== 'fire')
    : [];
}
