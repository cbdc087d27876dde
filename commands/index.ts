import type { Command } from './command.js';
import { dailyGame } from './daily/daily.js';
import { duelGame } from './duel.js';
import { forgetCommand } from './forget.js';
import type { Game } from './game.js';
import { helpCommand } from './help.js';
import { leaderboardCommand } from './leaderboard.js';
import { manageCommand } from './manage.js';
import { oddsCommand } from './odds.js';
import { seriesGame } from './series.js';
import { settingsCommand } from './settings.js';
import { smashGame } from './smash.js';
import { statsCommand } from './stats.js';
import { stopCommand } from './stop.js';
import { tournamentGame } from './tournament.js';

export const GAMES: readonly Game[] = [duelGame, seriesGame, smashGame, tournamentGame, dailyGame];

export function commandsFor(games: readonly Game[]): Command[] {
  const toPlay = games.flatMap(({ commands }) => commands);
  const others = [
    oddsCommand,
    statsCommand,
    leaderboardCommand(games),
    stopCommand,
    settingsCommand,
    manageCommand,
    forgetCommand,
  ];
  return [...toPlay, ...others, helpCommand(toPlay, others)];
}
