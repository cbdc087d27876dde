import type { ControlRequest } from '../src/discord/command.js';
import { isPlayer } from '../src/games/players.js';
import { openSmashLobby, reopenLobby } from '../src/games/smash/lobby.js';
import { isLockedIn } from '../src/games/smash/moves.js';
import type { Options } from '../src/games/smash/options.js';
import { hasStarted, type Smash, type SmashMove, type SmashReason, smash } from '../src/games/smash/smash.js';
import { awaited } from '../src/games/smash/turns.js';
import { type Change, isRefusal, type Refusal } from '../src/matches/match.js';
import { SMASH, turnModal } from '../src/views/smash/controls.js';
import { instructionsPage } from '../src/views/smash/instructions.js';
import { smashFrame } from '../src/views/smash/smash.js';
import { type Command, type Handler, handle, type OfMatch, type Services } from './command.js';
import type { Game } from './game.js';
import { angleHandler } from './shared/angles.js';
import { begin, beginSequel } from './shared/begin.js';
import { exitHandler, leaveHandler, moveHandler, submit } from './shared/moves.js';
import { findOwnGame, moveToBottom } from './shared/own-game.js';
import { resetPings } from './shared/pings.js';
import { refuse } from './shared/refuse.js';
import { showAgainIfOutdated } from './shared/show-again.js';

const smashCommand: Command = {
  name: 'smash',
  describe: (t) => ({ description: t('command.smash') }),

  async run(request, services) {
    const own = await findOwnGame(request, services, smash);
    if (own) await moveToBottom(request, services, own);
    else await begin(request, services, { rules: smash, state: openSmashLobby(request.player, services.now()) });
  },

  controls: handle(SMASH, {
    enter: moveHandler(smash, ({ player }) => ({ type: 'enter', by: player })),
    length: optionsHandler(({ value }) => ({ turnSeconds: value })),
    mode: optionsHandler(({ value }) => ({ mode: value })),
    level: optionsHandler(({ level }) => ({ level })),
    computer: moveHandler(smash, ({ player }) => ({ type: 'add-computer', by: player })),
    'no-computer': moveHandler(smash, ({ player }) => ({ type: 'remove-computer', by: player })),
    start: moveHandler(smash, ({ player }) => ({ type: 'start', by: player }), 'stale'),
    leave: leaveHandler(smash),
    exit: exitHandler(smash),
    aim: moveHandler(smash, ({ player, args }) => ({ type: 'aim', by: player, degrees: args.degrees })),
    fire: moveHandler(smash, ({ player, args }) => ({ type: 'fire', by: player, turn: args.turn }), 'stale'),
    angle: angleHandler(smash, ({ player, args }, angle) => ({ type: 'fire', by: player, turn: args.turn, angle })),
    'set-angle': angleHandler(smash, ({ player }, degrees) => ({ type: 'aim', by: player, degrees, isExact: true })),

    async join(request, services) {
      const { player, args } = request;
      const change = await submit(request, services, smash, { type: 'join', by: player, avatar: args.value });
      if (change && !hasStarted(change.after.state)) resetPings(services, change.after.state.host, player);
    },

    async help(request, services) {
      const result = await countClick(request, services);
      if (isRefusal(result) && result.kind === 'duplicate') return request.reply.drop();
      const match = isRefusal(result) ? result.match : result.after;
      if (match) await showAgainIfOutdated(request, services, match);
      await request.reply.privately(instructionsPage(request.t));
    },

    async ask(request, services) {
      const { reply, player, t } = request;
      const result = await countClick(request, services);
      if (isRefusal(result)) return refuse(request, services, result);
      const { id, state } = result.after;
      if (!hasStarted(state)) return;
      if (state.pumpkins.some((pumpkin) => pumpkin.player.id === player.id && isLockedIn(state, pumpkin)))
        return reply.privately({ content: t('smash.refusal.locked-in') });
      const isOnTurn = awaited(state).some((pumpkin) => pumpkin.player.id === player.id);
      if (!(await reply.modal(turnModal(t, id, state.turn, isOnTurn))))
        await reply.privately({ content: t('notice.too-slow') });
    },

    again: rematchHandler({}),
    storm: rematchHandler({ mode: 'storm' }),
  }),
};

export const smashGame: Game<Smash, SmashMove, SmashReason> = {
  rules: smash,
  commands: [smashCommand],
  view: smashFrame,
  name: (t) => t('smash.name'),
  explain: (t, reason) => t(reason === 'too-soon' ? 'lobby.too-soon' : `smash.refusal.${reason}`),
  board: (t) => ({ title: t('smash.board'), score: 'rating', hasPlaces: true, command: 'smash' }),
};

/** Turning the gun by nothing shows that its player is there. The click is left for the caller to answer. */
function countClick(
  { reply, player, args }: ControlRequest<OfMatch>,
  { matches }: Services,
): Promise<Change<Smash> | Refusal> {
  return matches.submit(smash, args.match, { type: 'aim', by: player, degrees: 0 }, { clickId: reply.interaction.id });
}

function optionsHandler<Args extends OfMatch>(optionsIn: (args: Args) => Partial<Options>): Handler<Args> {
  return moveHandler(smash, ({ player, args }) => ({ type: 'choose', by: player, options: optionsIn(args) }));
}

function rematchHandler(changes: Partial<Options>): Handler<OfMatch> {
  return (request, services) =>
    beginSequel(request, services, smash, (state) =>
      hasStarted(state) && isPlayer(smash.players(state), request.player)
        ? { rules: smash, state: reopenLobby(request.player, { ...state, ...changes }, services.now()) }
        : undefined,
    );
}
