import * as z from 'zod/mini';
import { type Bout, boutShape, replay } from '../combat/fight.js';
import { invitationShape, invite, TWO_PLAYER_HOLD } from '../combat/invitation.js';
import { chanceOf } from '../combat/odds.js';
import { placingAfter } from '../combat/placing.js';
import { FIGHTER_IDS } from '../combat/roster.js';
import { type FightStyle, fightStyleShape } from '../combat/style.js';
import { withInvitation } from '../combat/with-invitation.js';
import { oneOf, seededDice } from '../dice.js';
import { isPlayer, type Player, playerShape } from '../players.js';
import type { Clock, CommonMove, CommonReason, Hold, Leaving, Placing, Stage } from '../rules.js';
import { pairShape, type Stored } from '../shapes.js';
import { bySide, type Pair } from '../sides.js';

const terms = {
  style: fightStyleShape,
  /** Earlier wins of each side, in a run of challenges between the same two. */
  score: pairShape(z.int()),
};

const invitedShape = z.extend(invitationShape, terms);

const startedShape = z.object({
  /** The dice are rolled when a fight begins: `fighting` only means that its rounds are still being shown. */
  phase: z.enum(['fighting', 'finished']),
  bout: boutShape,
  /** One watcher who chose both fighters, or two players with a fighter each. */
  players: z.union([z.tuple([playerShape]), pairShape(playerShape)]),
  hasWaited: z.boolean(),
  ...terms,
});

export type StartedDuel = Stored<typeof startedShape>;
type InvitedDuel = Stored<typeof invitedShape>;
export type Duel = InvitedDuel | StartedDuel;

type Skip = { type: 'skip'; by: Player };

export const duel = withInvitation<InvitedDuel, StartedDuel, Skip, never>({
  started: {
    kind: 'duel',
    shape: startedShape,
    play,
    stage,
    clock,
    holds,
    players: ({ players }) => players,
    leaving,
    outcome,
  },
  invitedShape,
  begin({ players, picks, hasWaited }, { style, score }, seed) {
    const fighters = bySide((side) => picks[side] ?? oneOf(seededDice(seed, 'computer'), FIGHTER_IDS));
    return { phase: firstPhase(style), players, bout: { fighters, seed }, style, score, hasWaited };
  },
});

export function startExhibition(watcher: Player, bout: Bout, style: FightStyle): StartedDuel {
  return { phase: firstPhase(style), players: [watcher], bout, style, score: [0, 0], hasWaited: false };
}

export function startChallenge(
  host: Player,
  guest: Player | null,
  style: FightStyle,
  score: Pair<number> = [0, 0],
): Duel {
  return { ...invite(host, guest), style, score };
}

export function scoreAfter({ score, bout }: StartedDuel): Pair<number> {
  const { winner } = replay(bout);
  return bySide((side) => score[side] + (side === winner ? 1 : 0));
}

/** After a fight that nobody played in, anyone may ask for the next. */
export function mayMoveOn({ players }: StartedDuel, player: Player): boolean {
  return players.length === 1 || isPlayer(players, player);
}

/** Every move has one effect: the rest of the fight is shown. */
function play(state: StartedDuel, move: Skip | CommonMove): StartedDuel | CommonReason {
  if ('by' in move && !isPlayer(state.players, move.by)) return 'not-a-player';
  return state.phase === 'fighting' ? { ...state, phase: 'finished' } : 'over';
}

function firstPhase({ pace }: FightStyle): StartedDuel['phase'] {
  return pace === 'instant' ? 'finished' : 'fighting';
}

function stage({ phase }: StartedDuel): Stage {
  return phase === 'fighting' ? 'playing' : 'over';
}

/** A clock starts after a state's last frame. This one has no length, so the result follows the rounds at once. */
function clock({ phase }: StartedDuel): Clock | undefined {
  return phase === 'fighting' ? { id: 'fight', ms: 0 } : undefined;
}

function holds({ phase, players }: StartedDuel): Hold[] {
  if (phase !== 'fighting') return [];
  return [players.length === 1 ? { name: 'duel', limit: 1 } : TWO_PLAYER_HOLD];
}

function leaving({ phase, players }: StartedDuel, player: Player): Leaving | undefined {
  return phase === 'fighting' && isPlayer(players, player) ? 'skip' : undefined;
}

function outcome({ bout, players }: StartedDuel): readonly Placing[] | undefined {
  if (players.length === 1) return undefined;
  const { winner } = replay(bout);
  return bySide((side) => ({
    ...placingAfter([bout], players[side], side, winner),
    score: { kind: 'luck', chance: chanceOf(bout.fighters, side) },
  }));
}
