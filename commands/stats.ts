import { ApplicationCommandOptionType } from 'discord.js';
import { playerOf } from '../src/discord/people.js';
import { scopeOf } from '../src/matches/match.js';
import { lifetimeStandings } from '../src/matches/records/standing.js';
import { selectFavourite, selectPerson, selectRivalries, selectStandings } from '../src/store/records.js';
import type { PersonRow } from '../src/store/schema.js';
import { selectSeason } from '../src/store/seasons.js';
import { type Profile, statsPage } from '../src/views/records/stats.js';
import type { Command } from './command.js';
import { boardsOf } from './game.js';
import { publicTranslator } from './shared/settings.js';

export const statsCommand: Command = {
  name: 'stats',
  describe: (t) => ({
    description: t('command.stats'),
    options: [{ type: ApplicationCommandOptionType.User, name: 'user', description: t('command.stats.user') }],
  }),

  async run(request, services) {
    const { interaction, reply, player: asker, channel } = request;
    const { db, games } = services;
    const t = await publicTranslator(request, services);
    const user = interaction.options.getUser('user');
    const player = user ? playerOf(user, interaction.options.getMember('user')) : asker;
    const scope = scopeOf(channel);
    const [season, person, bySeason, favourite, rivalries] = await Promise.all([
      selectSeason(db, scope),
      selectPerson(db, scope, player.id),
      selectStandings(db, scope, [player.id]),
      selectFavourite(db, scope, player.id),
      player.id === asker.id ? undefined : selectRivalries(db, scope, [asker.id, player.id]),
    ]);
    const ownFields = await Promise.all(games.map(({ ownStats }) => ownStats?.({ ...request, t }, services, player)));
    const standings = lifetimeStandings(bySeason, season);
    await reply.publicly(
      statsPage(t, boardsOf(t, games), {
        player,
        ranked: standings.filter(({ is_ranked }) => is_ranked),
        againstComputer: standings.filter(({ is_ranked }) => !is_ranked),
        ownFields: ownFields.filter((field) => field !== undefined),
        favourite,
        upset: person && upsetOf(person),
        headToHead: rivalries?.filter(({ user_id }) => user_id === asker.id),
      }),
    );
  },
};

function upsetOf({
  upset_fighter: fighter,
  upset_opponent: opponent,
  upset_chance: chance,
}: PersonRow): Profile['upset'] {
  return fighter && opponent && chance ? { fighter, opponent, chance } : undefined;
}
