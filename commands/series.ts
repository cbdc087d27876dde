import { type InvitationReason, isInvitation } from '../src/games/combat/invitation.js';
import { isPlayer } from '../src/games/players.js';
import { type Series, type SeriesReason, series, startSeries } from '../src/games/series/series.js';
import { SERIES } from '../src/views/series/controls.js';
import { finishedBouts, seriesFrame } from '../src/views/series/series.js';
import { type Command, handle } from './command.js';
import type { Game } from './game.js';
import { beginSequel } from './shared/begin.js';
import { invitationHandlers, opponentOf, opponentOption, sendInvitation } from './shared/invitations.js';
import { logHandler } from './shared/log.js';
import { exitHandler, moveHandler } from './shared/moves.js';
import { fightStyleIn } from './shared/settings.js';
import { solveOdds } from './shared/solve-odds.js';

const log = logHandler(series, SERIES.log, (state) => (isInvitation(state) ? [] : finishedBouts(state)));

const seriesCommand: Command = {
  name: 'series',
  describe: (t) => ({ description: t('command.series'), options: [opponentOption(t)] }),

  async run(request, services) {
    const { pace } = await fightStyleIn(request, services);
    await sendInvitation(request, services, series, (guest) =>
      startSeries(request.player, guest, pace, services.makeSeed()),
    );
  },

  controls: handle(SERIES, {
    ...invitationHandlers(series),
    field: moveHandler(series, ({ player, args: { bout, side, value } }) => ({
      type: 'field',
      by: player,
      bout,
      side,
      fighter: value,
    })),
    log,
    'log-so-far': log,
    exit: exitHandler(series),

    async again(request, services) {
      const { player } = request;
      const { pace } = await fightStyleIn(request, services);
      await beginSequel(request, services, series, (state) => {
        const players = series.players(state);
        if (!isPlayer(players, player)) return undefined;
        return { rules: series, state: startSeries(player, opponentOf(players, player), pace, services.makeSeed()) };
      });
    },
  }),
};

export const seriesGame: Game<Series, never, InvitationReason | SeriesReason> = {
  rules: series,
  commands: [seriesCommand],
  view: seriesFrame,
  name: (t) => t('series.name'),
  explain: (t, reason) =>
    t(reason === 'guest-only' || reason === 'seat-taken' ? `invitation.refusal.${reason}` : `series.refusal.${reason}`),
  board: (t) => ({ title: t('series.board'), score: 'rating', command: 'series' }),
  warmUp: solveOdds,
};
