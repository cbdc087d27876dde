import { isContest, series, startSeries } from '../src/games/series/series.js';
import { finishedBouts } from '../src/views/series.js';
import type { Command } from './command.js';
import { beginSequel, bringDown } from './shared/begin.js';
import { invitationControls, OPPONENT_OPTION, opponentOf, pickControl, sendInvitation } from './shared/invitations.js';
import { logControl } from './shared/log.js';
import { moveControl, reviving } from './shared/moves.js';
import { showingIn } from './shared/showing.js';

const log = logControl(series, (state) => (isContest(state) ? finishedBouts(state) : []));

export const seriesCommand: Command = {
  data: {
    name: 'series',
    description: 'Five bouts of secret picks, each fighter once. First to 8 points wins',
    options: [OPPONENT_OPTION],
  },

  async run(invocation, services) {
    if (await bringDown(invocation, services, series)) return;
    const { pace } = await showingIn(invocation.place, services);
    await sendInvitation(invocation, services, series, (guest) =>
      startSeries(invocation.player, guest, pace, services.makeSeed()),
    );
  },

  controls: {
    ...invitationControls(series),
    field: pickControl(
      series,
      ({ player, args: [, bout, side] }, fighter) =>
        ({ type: 'field', by: player, bout: Number(bout), side: side === '0' ? 0 : 1, fighter }) as const,
    ),
    log,
    'log-so-far': reviving(log),
    exit: moveControl(series, ({ player }) => ({ type: 'exit', by: player })),

    async again(press, services) {
      const { player, place } = press;
      const { pace } = await showingIn(place, services);
      await beginSequel(press, services, series, { type: 'exit', by: player }, (state) => ({
        game: series,
        state: startSeries(player, opponentOf(series.players(state), player), pace, services.makeSeed()),
      }));
    },
  },
};
