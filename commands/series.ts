import { isContest, series, startSeries } from '../src/games/series/series.js';
import { finishedBouts } from '../src/views/series.js';
import type { Command } from './command.js';
import { beginSequel } from './shared/begin.js';
import { fighterIn, invitationControls, OPPONENT_OPTION, opponentOf, sendInvitation } from './shared/invitations.js';
import { logControl } from './shared/log.js';
import { exitControl, moveControl } from './shared/moves.js';
import { showingIn } from './shared/showing.js';

const log = logControl(series, (state) => (isContest(state) ? finishedBouts(state) : []));

export const seriesCommand: Command = {
  data: {
    name: 'series',
    description: 'Five bouts of secret picks, each fighter once. First to 8 points wins',
    options: [OPPONENT_OPTION],
  },

  async run(invocation, services) {
    const { pace } = await showingIn(invocation.place, services);
    await sendInvitation(invocation, services, series, (guest) =>
      startSeries(invocation.player, guest, pace, services.makeSeed()),
    );
  },

  controls: {
    ...invitationControls(series),
    field: moveControl(series, (press) => {
      const [, bout, side] = press.args;
      return {
        type: 'field',
        by: press.player,
        bout: Number(bout),
        side: side === '0' ? 0 : 1,
        fighter: fighterIn(press),
      };
    }),
    log,
    // Messages of format 1 have this id.
    'log-so-far': log,
    exit: exitControl(series),

    async again(press, services) {
      const { player, place } = press;
      const { pace } = await showingIn(place, services);
      await beginSequel(press, services, series, (state) => ({
        game: series,
        state: startSeries(player, opponentOf(series.players(state), player), pace, services.makeSeed()),
      }));
    },
  },
};
