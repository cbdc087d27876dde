import type { ControlRequest } from '../src/discord/command.js';
import { isPlayer, type Player } from '../src/games/players.js';
import { openTournament } from '../src/games/tournament/lobby.js';
import { indexOfPlayer } from '../src/games/tournament/state.js';
import {
  isGathering,
  type Tournament,
  type TournamentMove,
  type TournamentReason,
  tournament,
} from '../src/games/tournament/tournament.js';
import { isOfKind, isRefusal } from '../src/matches/match.js';
import { TOURNAMENT } from '../src/views/tournament/controls.js';
import { tieLog, tieToRead } from '../src/views/tournament/log.js';
import { linePanel } from '../src/views/tournament/panel.js';
import { tournamentFrame } from '../src/views/tournament/tournament.js';
import { type Command, type Handler, handle, type OfMatch } from './command.js';
import type { Game } from './game.js';
import { begin, beginSequel } from './shared/begin.js';
import { leaveHandler, matchOf, moveHandler } from './shared/moves.js';
import { findOwnGame, moveToBottom } from './shared/own-game.js';
import { refuse } from './shared/refuse.js';
import { showAgainIfOutdated } from './shared/show-again.js';
import { solveOdds } from './shared/solve-odds.js';

type OfRound = OfMatch & { round: number };

const tournamentCommand: Command = {
  name: 'tournament',
  describe: (t) => ({ description: t('command.tournament') }),

  async run(request, services) {
    const { channel, player } = request;
    // Entrants who are out may fetch it too, which `findOwnGame` would not allow.
    const here = (await services.repository.openIn(channel, player.id)).find(
      (match) => isOfKind(match, tournament) && match.channel.id === channel.id && hasEntered(match.state, player),
    );
    const own = here ?? (await findOwnGame(request, services, tournament));
    if (own) await moveToBottom(request, services, own);
    else await begin(request, services, { rules: tournament, state: openTournament(player, services.now()) });
  },

  controls: handle(TOURNAMENT, {
    join: moveHandler(tournament, ({ player }) => ({ type: 'join', by: player })),
    leave: leaveHandler(tournament),
    computers: moveHandler(tournament, ({ player }) => ({ type: 'add-computers', by: player })),
    start: moveHandler(tournament, ({ player }) => ({ type: 'start', by: player }), 'stale'),
    back: moveHandler(tournament, ({ player, args: { round, side } }) => ({ type: 'back', by: player, round, side })),
    place: panelHandler(({ player, args: { round, fighter } }) => ({ type: 'place', by: player, round, fighter })),
    shuffle: panelHandler(({ player, args: { round } }) => ({ type: 'shuffle', by: player, round })),
    ready: panelHandler(({ player, args: { round } }) => ({ type: 'ready', by: player, round })),

    async 'line-up'(request, services) {
      const match = await matchOf(request, services, tournament);
      if (!match) return;
      await showAgainIfOutdated(request, services, match);
      await request.reply.privately(linePanel(request.t, match.id, match.state, request.player));
    },

    async refresh(request, services) {
      const match = await matchOf(request, services, tournament);
      if (match) await request.reply.update(linePanel(request.t, match.id, match.state, request.player));
    },

    async log(request, services) {
      const match = await matchOf(request, services, tournament);
      if (!match) return;
      await showAgainIfOutdated(request, services, match);
      await request.reply.privately(tieLog(request.t, match, { ...tieToRead(match.state, request.player), page: 0 }));
    },

    async 'log-page'(request, services) {
      const match = await matchOf(request, services, tournament);
      if (match) await request.reply.update(tieLog(request.t, match, request.args));
    },

    again: (request, services) =>
      beginSequel(request, services, tournament, () => ({
        rules: tournament,
        state: openTournament(request.player, services.now()),
      })),
  }),
};

export const tournamentGame: Game<Tournament, TournamentMove, TournamentReason> = {
  rules: tournament,
  commands: [tournamentCommand],
  view: tournamentFrame,
  name: (t) => t('tournament.name'),
  explain: (t, reason) => t(reason === 'too-soon' ? 'lobby.too-soon' : `tournament.refusal.${reason}`),
  leavingCost: (t) => t('tournament.leaving-cost'),
  board: (t) => ({ title: t('tournament.board'), score: 'titles', command: 'tournament' }),
  warmUp: solveOdds,
};

function hasEntered(state: Tournament, player: Player): boolean {
  if (tournament.stage(state) === 'over') return false;
  return isGathering(state)
    ? isPlayer(state.entrants, player)
    : state.competitors[indexOfPlayer(state, player)]?.hasLeft === false;
}

/** Whether or not the move is taken, the answer is the panel as it now stands, which says why. */
function panelHandler<Args extends OfRound>(moveOf: (request: ControlRequest<Args>) => TournamentMove): Handler<Args> {
  return async (request, services) => {
    const { reply, player, args, t } = request;
    const result = await services.matches.submit(tournament, args.match, moveOf(request), {
      clickId: reply.interaction.id,
    });
    const match = isRefusal(result) ? result.match : result.after;
    if (isOfKind(match, tournament)) await reply.update(linePanel(t, match.id, match.state, player));
    else if (isRefusal(result)) await refuse(request, services, result);
  };
}
