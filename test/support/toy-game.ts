import * as z from 'zod/mini';
import { handle } from '../../commands/command.js';
import type { Game } from '../../commands/game.js';
import { begin } from '../../commands/shared/begin.js';
import { moveHandler } from '../../commands/shared/moves.js';
import { isPlayer, playerShape } from '../../src/games/players.js';
import { button, buttons } from '../../src/views/components.js';
import { defineControls, OF_MATCH } from '../../src/views/controls.js';
import { nameOf } from '../../src/views/user-text.js';

/** A whole game that the bot has never heard of: two people take a stick each in turn, and whoever takes the last wins. */

const shape = z.object({
  players: z.array(playerShape),
  left: z.int(),
  winner: z.nullable(z.int()),
  isOver: z.boolean(),
});

const rules: Game['rules'] = {
  kind: 'sticks',
  shape,
  play(state, move) {
    if (state.isOver) return 'over';
    if (!move.by) return { ...state, isOver: true };
    const players = isPlayer(state.players, move.by) ? state.players : [...state.players, move.by].slice(0, 2);
    const index = players.findIndex(({ id }) => id === move.by.id);
    if (index < 0) return 'not-a-player';
    if (move.type === 'leave') return { ...state, isOver: true, winner: players.length === 2 ? 1 - index : null };
    if (index !== state.left % 2) return 'wait';
    return { players, left: state.left - 1, isOver: state.left === 1, winner: state.left === 1 ? index : null };
  },
  stage: ({ isOver }) => (isOver ? 'over' : 'playing'),
  clock: ({ isOver, left, players }) => (isOver || players.length < 2 ? undefined : { id: `${left}`, ms: 30_000 }),
  holds: ({ isOver }) => (isOver ? [] : [{ name: 'sticks', limit: 1 }]),
  players: ({ players }) => players,
  leaving: ({ isOver, players }, player) => (!isOver && isPlayer(players, player) ? 'forfeit' : undefined),
  outcome: ({ players, winner }) =>
    winner === null
      ? undefined
      : players.map((player, index) => ({
          player,
          place: index === winner ? 1 : 2,
          fighters: [],
          score: { kind: 'rating', isEarlyForfeit: false },
        })),
};

const STICKS = defineControls('sticks', { take: OF_MATCH });

export const toyGame: Game = {
  rules,
  commands: ['sticks', 'practise'].map((name) => ({
    name,
    describe: () => ({ description: 'Take the last stick' }),
    run: (request, services) =>
      begin(request, services, {
        rules,
        state: { players: [request.player], left: 4, winner: null, isOver: false },
        isPrivate: name === 'practise',
      }),
    controls: handle(STICKS, { take: moveHandler(rules, ({ player }) => ({ type: 'take', by: player })) }),
  })),
  view: (t, { id, state: { left, isOver, winner, players } }) => ({
    pages: [
      isOver
        ? { content: winner === null ? 'Stopped' : `${nameOf(t, players[winner])} wins` }
        : { content: `${left} left`, rows: [buttons(button('Take', STICKS.take({ match: id })))] },
    ],
  }),
  name: () => 'game of sticks',
  explain: () => 'Wait your turn.',
  board: () => ({ title: 'Sticks', score: 'rating', command: 'sticks' }),
};
