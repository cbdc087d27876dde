import { ApplicationCommandOptionType } from 'discord.js';
import { type InvitationReason, isInvitation } from '../src/games/combat/invitation.js';
import type { FightStyle } from '../src/games/combat/style.js';
import {
  type Duel,
  duel,
  mayMoveOn,
  type StartedDuel,
  scoreAfter,
  startChallenge,
  startExhibition,
} from '../src/games/duel/duel.js';
import type { Player } from '../src/games/players.js';
import { MAX_SEED_LENGTH, parseSeed } from '../src/games/seed.js';
import { series, startSeries } from '../src/games/series/series.js';
import { menuPage } from '../src/views/combat/menu.js';
import { firstSuggestions, suggestFighters } from '../src/views/combat/names.js';
import { DUEL, duelFrame } from '../src/views/duel.js';
import { challengeCommand } from './challenge.js';
import { type Command, type Handler, handle, type OfMatch } from './command.js';
import type { Game } from './game.js';
import { playCommand } from './play.js';
import { beginSequel, type Opening } from './shared/begin.js';
import { beginExhibition, namedFighters } from './shared/fighters.js';
import { opponentOf } from './shared/invitations.js';
import { logHandler } from './shared/log.js';
import { exitHandler, matchOf, moveHandler } from './shared/moves.js';
import { fightStyleIn } from './shared/settings.js';
import { solveOdds } from './shared/solve-odds.js';

const duelCommand: Command = {
  name: 'duel',
  example: 'vampire medusa',
  describe: (t) => ({
    description: t('command.duel'),
    options: [
      {
        type: ApplicationCommandOptionType.String,
        name: 'fighters',
        description: t('command.duel.fighters'),
        required: true,
        autocomplete: true,
      },
      {
        type: ApplicationCommandOptionType.String,
        name: 'seed',
        description: t('command.duel.seed'),
        max_length: MAX_SEED_LENGTH,
      },
    ],
  }),

  suggest: (typed, t) => suggestFighters(t, typed, firstSuggestions(t).duel),

  async run(request, services) {
    const { interaction, reply, t } = request;
    const choices = await namedFighters(request);
    if (!choices) return;
    const [first, second] = choices;
    const seed = parseSeed(interaction.options.getString('seed') ?? '');
    if (first && second) return beginExhibition(request, services, [first, second], seed);
    await reply.privately({ ...menuPage(t, [first, undefined]), content: seed && t('menu.seed-unused') });
  },

  controls: handle(DUEL, {
    skip: moveHandler(duel, ({ player }) => ({ type: 'skip', by: player }), 'over'),
    exit: exitHandler(duel),
    log: logHandler(duel, DUEL.log, (state) => (isInvitation(state) ? [] : [state.bout])),
    again: sequelHandler(playAgain),
    series: sequelHandler(({ players }, player, { pace }, seed) => ({
      rules: series,
      state: startSeries(player, opponentOf(players, player), pace, seed),
    })),

    async change(request, services) {
      const { reply, player, t } = request;
      const state = (await matchOf(request, services, duel))?.state;
      if (!state || isInvitation(state)) return;
      await reply.privately(
        mayMoveOn(state, player) ? menuPage(t, state.bout.fighters) : { content: t('refusal.not-a-player') },
      );
    },
  }),
};

export const duelGame: Game<Duel, never, InvitationReason> = {
  rules: duel,
  commands: [duelCommand, playCommand, challengeCommand],
  view: duelFrame,
  name: (t) => t('duel.name'),
  explain: (t, reason) => t(`invitation.refusal.${reason}`),
  board: (t) => ({ title: t('duel.board'), score: 'luck', command: 'challenge' }),
  warmUp: solveOdds,
};

function playAgain(state: StartedDuel, player: Player, style: FightStyle, seed: string): Opening {
  const { players, bout } = state;
  if (players.length === 1) return { rules: duel, state: startExhibition(player, { ...bout, seed }, style) };
  const [left, right] = scoreAfter(state);
  const score = players[0].id === player.id ? ([left, right] as const) : ([right, left] as const);
  const guest = opponentOf(players, player);
  return { rules: duel, state: startChallenge(player, guest, style, guest ? score : undefined) };
}

function sequelHandler(
  open: (state: StartedDuel, player: Player, style: FightStyle, seed: string) => Opening,
): Handler<OfMatch> {
  return async (request, services) => {
    const { player } = request;
    const style = await fightStyleIn(request, services);
    await beginSequel(request, services, duel, (state) =>
      !isInvitation(state) && mayMoveOn(state, player) ? open(state, player, style, services.makeSeed()) : undefined,
    );
  };
}
