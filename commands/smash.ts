import type { Press } from '../src/discord/command.js';
import { optionNamed } from '../src/games/lists.js';
import { AVATARS } from '../src/games/smash/board.js';
import { openLobby, reopenLobby, TURN_SECONDS } from '../src/games/smash/lobby.js';
import { isBattle, smash } from '../src/games/smash/smash.js';
import { notice } from '../src/views/notices.js';
import { angleModal, parseAngle } from '../src/views/smash/controls.js';
import { INSTRUCTIONS } from '../src/views/smash/lobby.js';
import type { Command } from './command.js';
import { begin, beginSequel, bringDown } from './shared/begin.js';
import { deny } from './shared/deny.js';
import { moveControl, reviving, submit } from './shared/moves.js';

export const smashCommand: Command = {
  data: { name: 'smash', description: 'Pumpkin Smash: artillery for two to six pumpkins' },

  async run(invocation, services) {
    if (await bringDown(invocation, services, smash)) return;
    await begin(invocation, services, { game: smash, state: openLobby(invocation.player) });
  },

  controls: {
    help: reviving(({ reply }) => reply.privately(INSTRUCTIONS)),
    enter: moveControl(smash, ({ player }) => ({ type: 'enter', by: player })),
    join: moveControl(smash, ({ player, value }) => ({ type: 'join', by: player, avatar: chosen(AVATARS, value) })),
    length: moveControl(smash, ({ player, value }) => ({
      type: 'turn-length',
      by: player,
      seconds: chosen(TURN_SECONDS, value),
    })),
    computer: moveControl(smash, ({ player }) => ({ type: 'add-computer', by: player })),
    start: moveControl(smash, ({ player }) => ({ type: 'start', by: player })),
    leave: moveControl(smash, ({ player }) => ({ type: 'leave', by: player })),
    exit: moveControl(smash, ({ player }) => ({ type: 'exit', by: player })),
    aim: moveControl(smash, (press) => ({ type: 'aim', ...onTurn(press), degrees: Number(press.args[2]) })),
    fire: moveControl(smash, (press) => ({ type: 'fire', ...onTurn(press) })),

    async ask(press, services) {
      const { reply, args } = press;
      const matchId = args[0] ?? '';
      // Turning the gun by nothing checks whose turn it is, and counts as a click.
      const denial = await services.matches.submit(
        smash,
        matchId,
        { type: 'aim', ...onTurn(press), degrees: 0 },
        { clickId: reply.interaction.id },
      );
      if (denial) return deny(press, services, denial);
      if (!(await reply.modal(angleModal(matchId, onTurn(press).turn)))) await reply.privately(notice('too-slow'));
    },

    async angle(press, services) {
      const angle = parseAngle(press.value);
      if (angle === undefined) return press.reply.privately(notice('not-an-angle'));
      await submit(press, services, smash, { type: 'fire', ...onTurn(press), angle });
    },

    async again(press, services) {
      await beginSequel(press, services, smash, { type: 'exit', by: press.player }, (state) => ({
        game: smash,
        state: reopenLobby(press.player, isBattle(state) ? state.pumpkins : [], state.turnSeconds),
      }));
    },
  },
};

function onTurn({ player, args }: Press): { by: Press['player']; turn: number } {
  return { by: player, turn: Number(args[1]) };
}

/** Discord accepts only the values that a select offers. */
function chosen<Option>(options: readonly Option[], value: string): Option {
  const option = optionNamed(options, value);
  if (option === undefined) throw new RangeError('A select sent a value that it does not offer');
  return option;
}
