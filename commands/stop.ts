import { PermissionFlagsBits } from 'discord.js';
import type { Use } from '../src/discord/command.js';
import { isPlayer } from '../src/games/game.js';
import { isDenial, type Match } from '../src/matches/match.js';
import { notice } from '../src/views/notices.js';
import type { Page } from '../src/views/page.js';
import { confirmLeaving, EVERY_GAME, STAYED, type Stoppable, stopped, whichToStop } from '../src/views/stop.js';
import type { Command, Services } from './command.js';

export const stopCommand: Command = {
  data: { name: 'stop', description: 'Leave your game in this channel. Moderators can end anybody’s' },

  async run(invocation, services) {
    const { reply, interaction } = invocation;
    const running = await runningIn(invocation, services);
    const games = running.flatMap((match) => stoppable(invocation, services, match));
    if (games.length > 1) return reply.privately(whichToStop(games));
    // In a rolling deploy, the other process may have taken this /stop before we looked.
    if (await services.ledger.hasClick(interaction.id)) return reply.drop();
    const page =
      games.length > 0 ? await stop(invocation, services, games, false) : whyNone(invocation, services, running);
    await (page ? reply.privately(page) : reply.drop());
  },

  controls: {
    async which(press, services) {
      const games = (await runningIn(press, services))
        .flatMap((match) => stoppable(press, services, match))
        .filter(({ id, effect }) => id === press.value || (press.value === EVERY_GAME && effect === 'end'));
      await update(press, await stop(press, services, games, false));
    },

    async confirm(press, services) {
      const match = await services.ledger.find(press.args[0] ?? '');
      const games = match ? stoppable(press, services, match).filter(({ effect }) => effect !== 'end') : [];
      await update(press, await stop(press, services, games, true));
    },

    cancel: (press) => update(press, STAYED),
  },
};

async function runningIn({ place }: Use, { ledger, games }: Services): Promise<Match[]> {
  return (await ledger.openIn(place, 'channel')).filter(
    (match) => match.place.channelId === place.channelId && games[match.kind].stage(match.state) !== 'over',
  );
}

/** One item if this user can stop the match, and otherwise none. */
function stoppable({ player, reply }: Use, { games }: Services, { id, kind, state }: Match): Stoppable[] {
  const game = games[kind];
  const [stage, players] = [game.stage(state), game.players(state)];
  const isModerator = reply.interaction.memberPermissions?.has(PermissionFlagsBits.ManageMessages);
  // A moderator who is already out cannot void their own loss.
  const mayEnd = isModerator && stage !== 'over' && !(stage === 'playing' && isPlayer(players, player));
  const effect = game.leaving(state, player) ?? (mayEnd ? 'end' : undefined);
  return effect ? [{ id, kind, stage, players, effect }] : [];
}

/** Returns what to tell the user, or nothing if another process has. */
async function stop(
  { player: by, reply }: Use,
  { matches, games }: Services,
  chosen: readonly Stoppable[],
  isConfirmed: boolean,
): Promise<Page | undefined> {
  const done: Stoppable[] = [];
  for (const target of chosen) {
    const game = games[target.kind];
    const move =
      target.effect === 'end' ? ({ type: 'abandon', isVoid: true } as const) : ({ type: 'leave', by } as const);
    // The game may have begun since we looked.
    const needsConfirming = (state: object): boolean => !isConfirmed && game.leaving(state, by) === 'forfeit';
    const result = await matches.amend(
      target.id,
      ({ state }) => (needsConfirming(state) ? 'unconfirmed' : matches.play(game, state, move)),
      { clickId: done.length === 0 ? reply.interaction.id : undefined },
    );
    if (!isDenial(result)) done.push(target);
    else if (result.reason === 'duplicate') return undefined;
    else if (result.reason === 'unconfirmed') return confirmLeaving(target.kind, target.id);
  }
  return done.length > 0 ? stopped(done) : notice('already-out');
}

function whyNone({ player }: Use, { games }: Services, running: readonly Match[]): Page {
  if (running.length === 0) return notice('nothing-to-stop');
  const isOut = ({ kind, state }: Match): boolean =>
    games[kind].stage(state) === 'playing' && isPlayer(games[kind].players(state), player);
  return notice(running.some(isOut) ? 'knocked-out' : 'not-yours-to-stop');
}

async function update({ reply }: Use, page: Page | undefined): Promise<void> {
  await (page ? reply.update(page) : reply.drop());
}
