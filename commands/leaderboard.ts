import type { Use } from '../src/discord/command.js';
import { GAME_KINDS } from '../src/games/game.js';
import { optionNamed } from '../src/games/lists.js';
import { scopeOf } from '../src/matches/match.js';
import { countFromScore, selectBoardPage } from '../src/store/leaderboard.js';
import { selectStandings } from '../src/store/records.js';
import type { Page } from '../src/views/page.js';
import { leaderboardPage, scoreSteps } from '../src/views/records.js';
import type { Command, Services } from './command.js';
import { choiceOption } from './shared/options.js';

const PAGE_SIZE = 10;

export const leaderboardCommand: Command = {
  data: {
    name: 'leaderboard',
    description: 'The best players in this server',
    options: [choiceOption('game', 'Which board. Series, unless you say', GAME_KINDS)],
  },

  async run(invocation, services) {
    await invocation.reply.publicly(
      await board(invocation, services, invocation.interaction.options.getString('game'), 0),
    );
  },

  controls: {
    async page(press, services) {
      const [game, askerId, number] = press.args;
      const page = await board(press, services, game, Number(number));
      // Anyone else gets a copy of their own to leaf through.
      await (askerId === press.player.id ? press.reply.update(page) : press.reply.privately(page));
    },
  },
};

async function board(
  { player, place }: Use,
  { db }: Services,
  named: string | null | undefined,
  page: number,
): Promise<Page> {
  const game = optionNamed(GAME_KINDS, named) ?? 'series';
  const scope = scopeOf(place);
  const offset = page * PAGE_SIZE;
  const rows = await selectBoardPage(db, { scope, game }, offset, PAGE_SIZE + 1);
  const own = (await selectStandings(db, scope, [player.id])).find((row) => row.game === game && row.is_ranked);
  // People whose scores read the same share a place.
  const shown = (score: number): number => Math.round(score * scoreSteps(game));
  const placeOf = async (score: number): Promise<number> =>
    1 + (await countFromScore(db, { scope, game }, (shown(score) + 0.5) / scoreSteps(game)));
  const topPlace = rows[0] && page > 0 ? await placeOf(rows[0].score) : 1;
  const placed = rows.slice(0, PAGE_SIZE).map((row) => {
    const firstEqual = rows.findIndex(({ score }) => shown(score) === shown(row.score));
    return {
      ...row,
      place: firstEqual === 0 ? topPlace : offset + firstEqual + 1,
      player: row.user_id === player.id ? player : { id: row.user_id, name: row.name },
    };
  });
  return leaderboardPage({
    game,
    page,
    hasNext: rows.length > PAGE_SIZE,
    rows: placed,
    asker: player,
    own: own && { ...own, place: await placeOf(own.score) },
  });
}
