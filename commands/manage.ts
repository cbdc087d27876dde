import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { CommandRequest, Request } from '../src/discord/command.js';
import { playerOf } from '../src/discord/people.js';
import { scopeOf } from '../src/matches/match.js';
import { withPlaces } from '../src/matches/records/places.js';
import { selectBoardPage } from '../src/store/leaderboard.js';
import { setRemoved } from '../src/store/removals.js';
import type { Tables } from '../src/store/schema.js';
import { endSeason, selectSeason } from '../src/store/seasons.js';
import { MANAGE, newSeasonQuestion } from '../src/views/manage.js';
import type { Page } from '../src/views/page.js';
import { nameOf } from '../src/views/user-text.js';
import { type Command, handle, type Services } from './command.js';
import { boardsOf } from './game.js';
import { checkManager, FOR_MANAGERS } from './shared/managers.js';

const PODIUM_PLACES = 3;
/** Enough for places that are shared. */
const PODIUM_ROWS = 10;

export const manageCommand: Command = {
  name: 'manage',
  describe(t) {
    const user = {
      type: OptionType.User,
      name: 'user',
      description: t('command.manage.user'),
      required: true,
    } as const;
    return {
      description: t('command.manage'),
      ...FOR_MANAGERS,
      options: [
        { type: OptionType.Subcommand, name: 'remove', description: t('command.manage.remove'), options: [user] },
        { type: OptionType.Subcommand, name: 'restore', description: t('command.manage.restore'), options: [user] },
        { type: OptionType.Subcommand, name: 'new-season', description: t('command.manage.new-season') },
      ],
    };
  },

  async run(request, services) {
    if (!(await checkManager(request))) return;
    const action = request.interaction.options.getSubcommand();
    await request.reply.privately(
      await (action === 'new-season'
        ? askToEndSeason(request, services)
        : removeOrRestore(request, services, action === 'remove')),
    );
  },

  controls: handle(MANAGE, {
    async 'end-season'(request, services) {
      const {
        reply,
        channel,
        t,
        args: { season },
      } = request;
      if (!(await checkManager(request))) return;
      const hasEnded = await endSeason(
        services.db,
        scopeOf(channel),
        season,
        await podiumsOf(request, services, season),
      );
      await reply.update({
        content: t(hasEnded ? 'manage.season-begun' : 'manage.season-over', { season, next: season + 1 }),
      });
    },

    async cancel({ reply, t }) {
      await reply.update({ content: t('manage.cancelled') });
    },
  }),
};

async function removeOrRestore(
  { interaction, channel, t }: CommandRequest,
  { db }: Services,
  isRemoving: boolean,
): Promise<Page> {
  const user = interaction.options.getUser('user', true);
  if (user.bot) return { content: t('manage.bot') };
  const name = nameOf(t, playerOf(user, interaction.options.getMember('user')));
  const hasChanged = await setRemoved(db, scopeOf(channel), user.id, isRemoving);
  if (isRemoving) return { content: t(hasChanged ? 'manage.removed' : 'manage.already-removed', { name }) };
  return { content: t(hasChanged ? 'manage.restored' : 'manage.not-removed', { name }) };
}

async function askToEndSeason(request: Request, services: Services): Promise<Page> {
  const { t, channel } = request;
  const season = await selectSeason(services.db, scopeOf(channel));
  const isEmpty = (await podiumsOf(request, services, season)).length === 0;
  return isEmpty ? { content: t('manage.season-empty', { season }) } : newSeasonQuestion(t, season);
}

async function podiumsOf(
  { t, channel }: Request,
  { db, games }: Services,
  season: number,
): Promise<Tables['podiums'][]> {
  const podiums = boardsOf(t, games).map(async ({ kind: game, score }) => {
    const key = { scope: scopeOf(channel), game, season };
    const top = await withPlaces(db, score, await selectBoardPage(db, key, 0, PODIUM_ROWS), 0);
    return top.filter(({ place }) => place <= PODIUM_PLACES).map(({ user_id, place }) => ({ ...key, user_id, place }));
  });
  return (await Promise.all(podiums)).flat();
}
