import { PermissionFlagsBits } from 'discord.js';
import { type GameKind, isPlayer } from '../src/games/game.js';
import type { Match } from '../src/matches/match.js';
import { notice, stopped } from '../src/views/notices.js';
import type { Command } from './command.js';

export const stopCommand: Command = {
  data: { name: 'stop', description: 'Leave your game in this channel. Moderators can end anybody’s' },

  async run({ interaction, reply, player, place }, { ledger, matches, games }) {
    const running = await ledger.unfinished(place, 'channel');
    // One /stop leaves one game, and never forfeits while there is something cheaper that it could mean.
    const forfeits = ({ kind, state }: Match): number =>
      Number(kind !== 'duel' && games[kind].stage(state) === 'playing');
    const theirs = running.filter(({ kind, state }) => isPlayer(games[kind].players(state), player));
    for (const { id, kind, state } of theirs.sort((a, b) => forfeits(a) - forfeits(b))) {
      const denial = await matches.submit(games[kind], id, { type: 'leave', by: player }, { clickId: interaction.id });
      if (denial?.reason === 'duplicate') return reply.drop();
      const isSkip = kind === 'duel' && games[kind].stage(state) === 'playing';
      if (!denial) return reply.privately(stopped([kind], isSkip ? 'skipped' : 'left'));
    }

    // In a rolling deploy, the other process may have taken this /stop before we looked.
    if (await ledger.hasClick(interaction.id)) return reply.drop();
    // Having been knocked out does not let a moderator void their own loss.
    const others = running.filter((match) => !theirs.includes(match));
    if (others.length === 0) return reply.privately(notice(theirs.length > 0 ? 'knocked-out' : 'nothing-to-stop'));
    if (!interaction.memberPermissions?.has(PermissionFlagsBits.ManageMessages))
      return reply.privately(notice('not-yours-to-stop'));
    const ended: GameKind[] = [];
    for (const { id, kind } of others) {
      if (!(await matches.submit(games[kind], id, { type: 'abandon', isVoid: true }))) ended.push(kind);
    }
    await reply.privately(ended.length > 0 ? stopped(ended, 'ended') : notice('nothing-to-stop'));
  },
};
