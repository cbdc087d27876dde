import type { Press } from '../src/discord/command.js';
import { optionNamed } from '../src/games/lists.js';
import { gunner } from '../src/games/smash/battle.js';
import { AVATARS } from '../src/games/smash/board.js';
import { openLobby, reopenLobby, TURN_SECONDS } from '../src/games/smash/lobby.js';
import { isBattle, type Smash, type SmashMove, smash } from '../src/games/smash/smash.js';
import { type Change, type Denial, isDenial } from '../src/matches/match.js';
import { notice } from '../src/views/notices.js';
import { angleModal, parseAngle } from '../src/views/smash/controls.js';
import { INSTRUCTIONS } from '../src/views/smash/lobby.js';
import type { Command, Control, Services } from './command.js';
import { begin, beginSequel } from './shared/begin.js';
import { deny, showAgainIfOutdated } from './shared/deny.js';
import { exitControl, leaveControl, moveControl, submit } from './shared/moves.js';
import { findOwnGame, moveToBottom } from './shared/own-game.js';
import { resetPings } from './shared/pings.js';

export const smashCommand: Command = {
  data: { name: 'smash', description: 'Pumpkin Smash: artillery for two to six pumpkins' },

  async run(invocation, services) {
    const own = await findOwnGame(invocation, services, smash);
    if (own) await moveToBottom(invocation, services, own);
    else await begin(invocation, services, { game: smash, state: openLobby(invocation.player) });
  },

  controls: {
    enter: moveControl(smash, ({ player }) => ({ type: 'enter', by: player })),
    length: moveControl(smash, ({ player, value }) => ({
      type: 'turn-length',
      by: player,
      seconds: chosen(TURN_SECONDS, value),
    })),
    computer: moveControl(smash, ({ player }) => ({ type: 'add-computer', by: player })),
    'no-computer': moveControl(smash, ({ player }) => ({ type: 'remove-computer', by: player })),
    start: moveControl(smash, ({ player }) => ({ type: 'start', by: player }), 'stale'),
    leave: leaveControl(smash),
    exit: exitControl(smash),
    aim: moveControl(smash, ({ player, args }) => ({ type: 'aim', by: player, degrees: Number(args[2]) })),
    fire: moveControl(smash, ({ player, args }) => ({ type: 'fire', by: player, turn: Number(args[1]) }), 'stale'),
    angle: angleControl(({ player, args }, angle) => ({ type: 'fire', by: player, turn: Number(args[1]), angle })),
    'set-angle': angleControl(({ player }, degrees) => ({ type: 'aim', by: player, degrees, isExact: true })),

    async join(press, services) {
      const { player, value } = press;
      const change = await submit(press, services, smash, { type: 'join', by: player, avatar: chosen(AVATARS, value) });
      if (change && !isBattle(change.after.state)) resetPings(services, change.after.state.host, player);
    },

    async help(press, services) {
      const result = await countClick(press, services);
      const match = isDenial(result) ? 'match' in result && result.match : result.after;
      if (isDenial(result) && result.reason === 'duplicate') return press.reply.drop();
      if (match) await showAgainIfOutdated(press, services, match);
      await press.reply.privately(INSTRUCTIONS);
    },

    async ask(press, services) {
      const result = await countClick(press, services);
      if (isDenial(result)) return deny(press, services, result);
      const { id, state } = result.after;
      if (!isBattle(state)) return;
      const isOnTurn = state.phase === 'aiming' && gunner(state).player.id === press.player.id;
      if (!(await press.reply.modal(angleModal(id, state.turn, isOnTurn))))
        await press.reply.privately(notice('too-slow'));
    },

    again: (press, services) =>
      beginSequel(press, services, smash, (state) => ({
        game: smash,
        state: reopenLobby(press.player, isBattle(state) ? state.pumpkins : [], state.turnSeconds),
      })),
  },
};

/** Turning the gun by nothing shows that its player is there. The click is left for the caller to answer. */
function countClick({ reply, player, args }: Press, { matches }: Services): Promise<Change<Smash> | Denial> {
  return matches.submit(
    smash,
    args[0] ?? '',
    { type: 'aim', by: player, degrees: 0 },
    { clickId: reply.interaction.id },
  );
}

function angleControl(moveOf: (press: Press, angle: number) => SmashMove): Control {
  return async (press, services) => {
    const angle = parseAngle(press.value);
    if (angle === undefined) await press.reply.privately(notice('not-an-angle'));
    else await submit(press, services, smash, moveOf(press, angle));
  };
}

/** Discord accepts only the values that a select offers. */
function chosen<Option>(options: readonly Option[], value: string): Option {
  const option = optionNamed(options, value);
  if (option === undefined) throw new RangeError('A select sent a value that it does not offer');
  return option;
}
