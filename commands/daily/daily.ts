import type { Request } from '../../src/discord/command.js';
import type { Daily, DailyMove } from '../../src/games/daily/daily.js';
import { closesAt, daily, resultOf, startDaily } from '../../src/games/daily/daily.js';
import type { Puzzle } from '../../src/games/daily/puzzle.js';
import { puzzleFor } from '../../src/games/daily/puzzle.js';
import { dayOf } from '../../src/games/days.js';
import { scopeOf } from '../../src/matches/match.js';
import { deleteShare, insertShare, selectTries, upsertEntry } from '../../src/store/daily.js';
import { DAILY } from '../../src/views/daily/controls.js';
import { dailyFrame, dailyInstructions, sharedPage } from '../../src/views/daily/daily.js';
import { angleModal } from '../../src/views/smash/aiming.js';
import type { Command, Services } from '../command.js';
import { handle } from '../command.js';
import type { Game } from '../game.js';
import { angleHandler } from '../shared/angles.js';
import { begin } from '../shared/begin.js';
import { matchOf, moveHandler } from '../shared/moves.js';
import { moveToBottom } from '../shared/own-game.js';
import { publicTranslator } from '../shared/settings.js';
import { dailyBoard, dailyStats, recordTry } from './records.js';

const dailyCommand: Command = {
  name: 'daily',
  describe: (t) => ({ description: t('command.daily') }),
  run: openPuzzle,
  controls: handle(DAILY, {
    play: openPuzzle,
    aim: moveHandler(daily, ({ args }) => ({ type: 'aim', degrees: args.degrees })),
    fire: moveHandler(daily, ({ args }) => ({ type: 'fire', shot: args.shot })),
    angle: angleHandler(daily, ({ args }, angle) => ({ type: 'fire', shot: args.shot, angle })),
    async ask({ reply, args, t }) {
      const words = { title: t('angle.title', { isOnTurn: true }), note: t('daily.no-clock') };
      if (!(await reply.modal(angleModal(t, DAILY.angle(args), words))))
        await reply.privately({ content: t('notice.too-slow') });
    },
    help: ({ reply, t }) => reply.privately(dailyInstructions(t)),
    async share(request, services) {
      const { reply, player, channel, forcesPrivate, t } = request;
      const state = (await matchOf(request, services, daily))?.state;
      const result = state && resultOf(state);
      if (!result) return;
      if (forcesPrivate) return reply.privately({ content: t('daily.cannot-share') });
      const page = sharedPage(await publicTranslator(request, services), { ...state, player }, result);
      const share = { user_id: player.id, day: state.day, channel_id: channel.id };
      if (!(await insertShare(services.db, share))) return reply.privately({ content: t('daily.already-shared') });
      if (!(await reply.publicly(page))) await deleteShare(services.db, share);
    },
  }),
};

export const dailyGame: Game<Daily, DailyMove, 'already-tried'> = {
  rules: daily,
  commands: [dailyCommand],
  view: dailyFrame,
  name: (t) => t('daily.name'),
  explain: (t) => t('daily.already-tried'),
  record: recordTry,
  ownBoard: dailyBoard,
  ownStats: dailyStats,
};

let latest: { readonly day: number; readonly puzzle: Puzzle } | undefined;

/** Takes up the user's try, wherever they put it down, or else begins today's. */
async function openPuzzle(request: Request, services: Services): Promise<void> {
  const { player, channel } = request;
  const { db, repository, now } = services;
  const day = dayOf(now());
  const { today, yesterday } = await selectTries(db, player.id, day);
  const begun = today ?? (yesterday?.cost === null && now() < closesAt(yesterday.day) ? yesterday : undefined);
  const match = begun && (await repository.find(begun.match_id));
  if (match) {
    await upsertEntry(db, { user_id: player.id, day: begun.day, scope: scopeOf(channel), name: player.name });
    return moveToBottom(request, services, match);
  }
  if (latest?.day !== day) latest = { day, puzzle: puzzleFor(day) };
  const streak = yesterday?.cost === null ? 0 : (yesterday?.streak ?? 0);
  await begin(request, services, {
    rules: daily,
    state: startDaily(player, day, latest.puzzle, streak),
    isPrivate: true,
  });
}
