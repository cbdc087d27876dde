import { ApplicationCommandOptionType } from 'discord.js';
import type { Press } from '../src/discord/command.js';
import {
  type Duel,
  duel,
  isFought,
  mayMoveOn,
  scoreAfter,
  startChallenge,
  startExhibition,
} from '../src/games/duel/duel.js';
import type { Showing } from '../src/games/duel/pace.js';
import { MAX_SEED_LENGTH, parseSeed } from '../src/games/seed.js';
import { series, startSeries } from '../src/games/series/series.js';
import { menuPage } from '../src/views/duel/menu.js';
import { suggestFighters, WHEN_EMPTY } from '../src/views/duel/names.js';
import { notice } from '../src/views/notices.js';
import type { Command, Control } from './command.js';
import { beginSequel, type Opening } from './shared/begin.js';
import { beginExhibition, namedFighters } from './shared/fighters.js';
import { opponentOf } from './shared/invitations.js';
import { logControl } from './shared/log.js';
import { moveControl, stateOf } from './shared/moves.js';
import { showingIn } from './shared/showing.js';

export const duelCommand: Command = {
  data: {
    name: 'duel',
    description: 'Watch two fighters settle it with dice',
    options: [
      {
        type: ApplicationCommandOptionType.String,
        name: 'fighters',
        description: 'Two names, such as: vampire medusa',
        required: true,
        autocomplete: true,
      },
      {
        type: ApplicationCommandOptionType.String,
        name: 'seed',
        description: 'Repeats a fight. Every result shows its seed',
        max_length: MAX_SEED_LENGTH,
      },
    ],
  },

  suggest: (typed) => suggestFighters(typed, WHEN_EMPTY.duel),

  async run(invocation, services) {
    const choices = await namedFighters(invocation);
    if (!choices) return;
    const [first, second] = choices;
    if (!first || !second) return invocation.reply.privately(menuPage([first, undefined]));
    await beginExhibition(
      invocation,
      services,
      [first, second],
      parseSeed(invocation.interaction.options.getString('seed') ?? ''),
    );
  },

  controls: {
    skip: moveControl(duel, ({ player }) => ({ type: 'skip', by: player })),
    exit: moveControl(duel, ({ player }) => ({ type: 'exit', by: player })),
    log: logControl(duel, (state) => (isFought(state) ? [state.bout] : [])),
    again: sequelControl(playAgain),
    series: sequelControl((state, { player }, { pace }, seed) => ({
      game: series,
      state: startSeries(player, opponentOf(duel.players(state), player), pace, seed),
    })),

    async change(press, services) {
      const state = await stateOf(press, services, duel);
      if (!state || !isFought(state)) return;
      await press.reply.privately(
        mayMoveOn(state, press.player) ? menuPage(state.bout.fighters) : notice('not-a-player'),
      );
    },
  },
};

function playAgain(state: Duel, { player }: Press, showing: Showing, seed: string): Opening {
  if (!isFought(state)) throw new Error('Only a fight can be played again');
  if (state.players.length === 1)
    return { game: duel, state: startExhibition(player, { ...state.bout, seed }, showing) };
  const [left, right] = scoreAfter(state);
  const score = state.players[0].id === player.id ? ([left, right] as const) : ([right, left] as const);
  return { game: duel, state: startChallenge(player, opponentOf(state.players, player), showing, score) };
}

/** Takes the buttons off a result, and begins what follows it. */
function sequelControl(open: (state: Duel, press: Press, showing: Showing, seed: string) => Opening): Control {
  return async (press, services) => {
    const showing = await showingIn(press.place, services);
    await beginSequel(press, services, duel, { type: 'move-on', by: press.player }, (state) =>
      open(state, press, showing, services.makeSeed()),
    );
  };
}
