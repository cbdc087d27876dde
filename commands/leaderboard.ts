import type { Request } from '../src/discord/command.js';
import { itemAt } from '../src/games/lists.js';
import { scopeOf } from '../src/matches/match.js';
import { countFromScore, selectBoardPage } from '../src/store/leaderboard.js';
import { selectStandings } from '../src/store/records.js';
import type { Page } from '../src/views/page.js';
import { LEADERBOARD, leaderboardPage } from '../src/views/records/leaderboard.js';
import { scoreSteps } from '../src/views/records/scores.js';
import { type Command, handle, type Services } from './command.js';
import { boardsOf, type Game } from './game.js';
import { choiceOption } from './shared/options.js';

const PAGE_SIZE = 10;

export function leaderboardCommand(games: readonly Game[]): Command {
  return {
    name: 'leaderboard',
    describe: (t) => ({
      description: t('command.leaderboard'),
      options: [
        choiceOption(
          'game',
          t('command.leaderboard.game'),
          boardsOf(t, games).map(({ kind }) => kind),
        ),
      ],
    }),

    async run(request, services) {
      await request.reply.publicly(await pageOf(request, services, request.interaction.options.getString('game'), 0));
    },

    controls: handle(LEADERBOARD, {
      async page(request, services) {
        const { reply, player, args } = request;
        const page = await pageOf(request, services, args.game, args.page);
        // Anyone else gets a copy of their own to leaf through.
        await (args.asker === player.id ? reply.update(page) : reply.privately(page));
      },
    }),
  };
}

/** With no game named, it is the first that is rated. */
async function pageOf(
  { player, channel, t }: Request,
  { db, games }: Services,
  named: string | null,
  page: number,
): Promise<Page> {
  const boards = boardsOf(t, games);
  const board = boards.find(({ kind, score }) => (named ? kind === named : score === 'rating')) ?? itemAt(boards, 0);
  const [scope, game] = [scopeOf(channel), board.kind];
  const offset = page * PAGE_SIZE;
  const rows = await selectBoardPage(db, { scope, game }, offset, PAGE_SIZE + 1);
  const own = (await selectStandings(db, scope, [player.id])).find((row) => row.game === game && row.is_ranked);
  // People whose scores read the same share a place.
  const shown = (score: number): number => Math.round(score * scoreSteps(board));
  const placeOf = async (score: number): Promise<number> =>
    1 + (await countFromScore(db, { scope, game }, (shown(score) + 0.5) / scoreSteps(board)));
  const topPlace = rows[0] && page > 0 ? await placeOf(rows[0].score) : 1;
  const placed = rows.slice(0, PAGE_SIZE).map((row) => {
    const firstEqual = rows.findIndex(({ score }) => shown(score) === shown(row.score));
    return {
      ...row,
      place: firstEqual === 0 ? topPlace : offset + firstEqual + 1,
      player: row.user_id === player.id ? player : { id: row.user_id, name: row.name },
    };
  });
  return leaderboardPage(t, {
    board,
    page,
    hasNext: rows.length > PAGE_SIZE,
    rows: placed,
    asker: player,
    own: own && { ...own, place: await placeOf(own.score) },
  });
}
