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
import { exitControl, matchOf, moveControl } from './shared/moves.js';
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
        description: 'Repeats a fight. Every result shows the command that repeats it',
        max_length: MAX_SEED_LENGTH,
      },
    ],
  },

  suggest: (typed) => suggestFighters(typed, WHEN_EMPTY.duel),

  async run(invocation, services) {
    const choices = await namedFighters(invocation);
    if (!choices) return;
    const [first, second] = choices;
    const seed = parseSeed(invocation.interaction.options.getString('seed') ?? '');
    if (first && second) return beginExhibition(invocation, services, [first, second], seed);
    await invocation.reply.privately({ ...menuPage([first, undefined]), ...(seed && notice('seed-unused')) });
  },

  controls: {
    skip: moveControl(duel, ({ player }) => ({ type: 'skip', by: player }), 'over'),
    exit: exitControl(duel),
    log: logControl(duel, (state) => (isFought(state) ? [state.bout] : [])),
    again: sequelControl(playAgain),
    series: sequelControl((state, { player }, { pace }, seed) => ({
      game: series,
      state: startSeries(player, opponentOf(duel.players(state), player), pace, seed),
    })),

    async change(press, services) {
      const state = (await matchOf(press, services, duel))?.state;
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
  const guest = opponentOf(state.players, player);
  return { game: duel, state: startChallenge(player, guest, showing, guest ? score : undefined) };
}

function sequelControl(open: (state: Duel, press: Press, showing: Showing, seed: string) => Opening): Control {
  return async (press, services) => {
    const showing = await showingIn(press.place, services);
    const mayBegin = (state: Duel): boolean => isFought(state) && mayMoveOn(state, press.player);
    await beginSequel(press, services, duel, (state) => open(state, press, showing, services.makeSeed()), mayBegin);
  };
}
