import { PermissionFlagsBits } from 'discord.js';
import type { Request } from '../src/discord/command.js';
import { isPlayer } from '../src/games/players.js';
import type { CommonMove, Rules } from '../src/games/rules.js';
import { isRefusal, type Match } from '../src/matches/match.js';
import { gameOf } from '../src/matches/stored-game.js';
import type { Page } from '../src/views/page.js';
import { choiceOf, confirmLeaving, EVERY_GAME, STOP, type Stoppable, stopped, whichToStop } from '../src/views/stop.js';
import { type Command, handle, type Services } from './command.js';
import { leavingCostOf } from './game.js';
import { UNCONFIRMED } from './shared/refuse.js';

/** A game that this user can stop. */
interface Target extends Stoppable {
  readonly rules: Rules;
}

export const stopCommand: Command = {
  name: 'stop',
  describe: (t) => ({ description: t('command.stop') }),

  async run(request, services) {
    const { reply, interaction, t } = request;
    const running = await runningIn(request, services);
    const targets = targetsAmong(request, services, running);
    if (targets.length > 1) return reply.privately(whichToStop(t, targets));
    // In a rolling deploy, the other process may have taken this /stop before we looked.
    if (await services.repository.hasClick(interaction.id)) return reply.drop();
    const page =
      targets.length > 0 ? await stop(request, services, targets, false) : whyNone(request, services, running);
    await (page ? reply.privately(page) : reply.drop());
  },

  controls: handle(STOP, {
    async which(request, services) {
      const { value } = request.args;
      const targets = targetsAmong(request, services, await runningIn(request, services));
      const chosen = targets.filter(
        (target) => choiceOf(target) === value || (value === EVERY_GAME && target.effect === 'end'),
      );
      await replace(request, await stop(request, services, chosen, false));
    },

    async confirm(request, services) {
      const match = await services.repository.find(request.args.match);
      const targets = targetsAmong(request, services, match ? [match] : []).filter(({ effect }) => effect !== 'end');
      await replace(request, await stop(request, services, targets, true));
    },

    cancel: (request) => replace(request, { content: request.t('stop.stayed') }),
  }),
};

/** A private game that its player cannot leave is left out. */
async function runningIn({ channel, player }: Request, { repository }: Services): Promise<Match[]> {
  return (await repository.openIn(channel, player.id)).filter((match) => {
    const { stage, leaving } = repository.rulesOf(match);
    return (
      match.channel.id === channel.id &&
      stage(match.state) !== 'over' &&
      (!match.isPrivate || leaving(match.state, player))
    );
  });
}

function targetsAmong({ player, reply, t }: Request, { games }: Services, matches: readonly Match[]): Target[] {
  const isModerator = reply.interaction.memberPermissions?.has(PermissionFlagsBits.ManageMessages);
  return matches.flatMap(({ id, kind, state }) => {
    const { rules, name } = gameOf(games, { kind });
    const [stage, players] = [rules.stage(state), rules.players(state)];
    // A moderator who is already out cannot void their own loss.
    const mayEnd =
      isModerator && stage !== 'over' && (rules.isFriendly || stage !== 'playing' || !isPlayer(players, player));
    const leaving = rules.leaving(state, player);
    const effects = [
      ...(leaving ? [leaving] : []),
      ...(mayEnd && (!leaving || rules.isFriendly) ? (['end'] as const) : []),
    ];
    return effects.map((effect) => ({ id, rules, game: name(t), stage, players, effect }));
  });
}

/** Returns what to tell the user, or nothing if another process has. */
async function stop(
  { player: by, reply, t }: Request,
  { matches, games }: Services,
  targets: readonly Target[],
  isConfirmed: boolean,
): Promise<Page | undefined> {
  const done: Target[] = [];
  for (const target of targets) {
    const { id, rules, effect } = target;
    const move: CommonMove = effect === 'end' ? { type: 'abandon', isVoid: true } : { type: 'leave', by };
    // Judged again here, since the game may have begun since we looked.
    const needsConfirming = (state: object): boolean =>
      effect !== 'end' && !isConfirmed && rules.leaving(state, by) === 'forfeit';
    const result = await matches.update(
      rules,
      id,
      ({ state }) => (needsConfirming(state) ? UNCONFIRMED : matches.play(rules, state, move)),
      {
        clickId: done.length === 0 ? reply.interaction.id : undefined,
      },
    );
    if (!isRefusal(result)) done.push(target);
    else if (result.kind === 'duplicate') return undefined;
    else if (result.kind === 'judged' && result.reason === UNCONFIRMED)
      return confirmLeaving(t, leavingCostOf(t, gameOf(games, rules)), id);
  }
  return done.length > 0 ? stopped(t, done) : { content: t('stop.too-late') };
}

function whyNone({ player, t }: Request, { repository }: Services, running: readonly Match[]): Page {
  const isOut = (match: Match): boolean => {
    const { stage, players } = repository.rulesOf(match);
    return stage(match.state) === 'playing' && isPlayer(players(match.state), player);
  };
  if (running.length === 0) return { content: t('stop.nothing') };
  return { content: t(running.some(isOut) ? 'refusal.knocked-out' : 'stop.not-yours') };
}

async function replace({ reply }: Request, page: Page | undefined): Promise<void> {
  await (page ? reply.update(page) : reply.drop());
}
