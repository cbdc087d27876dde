import { MessageFlags } from 'discord.js';
import type { Request } from '../src/discord/command.js';
import { itemAt } from '../src/games/lists.js';
import { nextScoreUp } from '../src/games/scoring.js';
import { scopeOf } from '../src/matches/match.js';
import { withPlaces } from '../src/matches/records/places.js';
import { selectBoardPage, selectNamedStanding, selectPlace } from '../src/store/leaderboard.js';
import { isRemoved } from '../src/store/removals.js';
import { selectPodiums, selectSeason } from '../src/store/seasons.js';
import type { Page } from '../src/views/page.js';
import { LEADERBOARD, leaderboardPage, PAGE_SIZE } from '../src/views/records/leaderboard.js';
import { type Command, handle, type Services } from './command.js';
import { boardsOf, type Game } from './game.js';
import { choiceOption } from './shared/options.js';
import { publicTranslator } from './shared/settings.js';

const PAST_SEASONS_SHOWN = 5;

export function leaderboardCommand(games: readonly Game[]): Command {
  return {
    name: 'leaderboard',
    describe: (t) => ({
      description: t('command.leaderboard'),
      options: [
        choiceOption(
          'game',
          t('command.leaderboard.game'),
          games.filter(({ board, ownBoard }) => board ?? ownBoard).map(({ rules }) => rules.kind),
        ),
      ],
    }),

    async run(request, services) {
      const t = await publicTranslator(request, services);
      await request.reply.publicly(
        await pageOf({ ...request, t }, services, request.interaction.options.getString('game'), 0),
      );
    },

    controls: handle(LEADERBOARD, {
      async page(request, services) {
        const { reply, player, args } = request;
        const isPublic = args.asker === player.id && !reply.clickedMessage?.flags.has(MessageFlags.Ephemeral);
        const t = isPublic ? await publicTranslator(request, services) : request.t;
        const page = await pageOf({ ...request, t }, services, args.game, args.page);
        // Anyone else gets a copy of their own to leaf through.
        await (args.asker === player.id ? reply.update(page) : reply.privately(page));
      },
    }),
  };
}

function pageOf(request: Request, services: Services, named: string | null, page: number): Promise<Page> {
  const game = services.games.find(({ rules }) => rules.kind === named);
  return game?.ownBoard?.(request, services, page) ?? standingsPage(request, services, named, page);
}

/** With no game named, it is the first that is rated. */
async function standingsPage(
  { player, channel, t }: Request,
  { db, games }: Services,
  named: string | null,
  page: number,
): Promise<Page> {
  const boards = boardsOf(t, games);
  const board = boards.find(({ kind, score }) => (named ? kind === named : score === 'rating')) ?? itemAt(boards, 0);
  const scope = scopeOf(channel);
  const key = { scope, game: board.kind, season: await selectSeason(db, scope) };
  const rows = await selectBoardPage(db, key, page * PAGE_SIZE, PAGE_SIZE + 1);
  const own = await selectNamedStanding(db, key, player.id);
  const placed = await withPlaces(db, board.score, rows.slice(0, PAGE_SIZE), page * PAGE_SIZE);
  return leaderboardPage(t, {
    board,
    season: key.season,
    podiums: await selectPodiums(db, { ...key, season: key.season - PAST_SEASONS_SHOWN }),
    page,
    hasNext: rows.length > PAGE_SIZE,
    rows: placed.map((row) => ({
      ...row,
      player: row.user_id === player.id ? player : { id: row.user_id, name: row.name },
    })),
    asker: player,
    isRemoved: await isRemoved(db, scope, player.id),
    own:
      own && !own.is_removed
        ? { ...own, place: await selectPlace(db, own, nextScoreUp(board.score, own.score)) }
        : undefined,
  });
}
