import { ApplicationCommandOptionType } from 'discord.js';
import { playerOf } from '../src/discord/people.js';
import { scopeOf } from '../src/matches/match.js';
import { selectFavourite, selectPerson, selectRivalries, selectStandings } from '../src/store/records.js';
import type { PersonRow } from '../src/store/schema.js';
import { type Profile, statsPage } from '../src/views/records.js';
import type { Command } from './command.js';

export const statsCommand: Command = {
  data: {
    name: 'stats',
    description: 'Your record in this server',
    options: [
      {
        type: ApplicationCommandOptionType.User,
        name: 'user',
        description: 'Someone else’s record, and yours against them',
      },
    ],
  },

  async run({ interaction, reply, player: asker, place }, { db }) {
    const user = interaction.options.getUser('user');
    const player = user ? playerOf(user, interaction.options.getMember('user')) : asker;
    const scope = scopeOf(place);
    const [person, standings, favourite, rivalries] = await Promise.all([
      selectPerson(db, scope, player.id),
      selectStandings(db, scope, [player.id]),
      selectFavourite(db, scope, player.id),
      player.id === asker.id ? undefined : selectRivalries(db, scope, [asker.id, player.id]),
    ]);
    await reply.publicly(
      statsPage({
        player,
        ranked: standings.filter(({ is_ranked }) => is_ranked),
        againstComputer: standings.filter(({ is_ranked }) => !is_ranked),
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
