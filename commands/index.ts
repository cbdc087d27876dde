import { challengeCommand } from './challenge.js';
import type { Command } from './command.js';
import { duelCommand } from './duel.js';
import { forgetCommand } from './forget.js';
import { helpCommand } from './help.js';
import { leaderboardCommand } from './leaderboard.js';
import { oddsCommand } from './odds.js';
import { playCommand } from './play.js';
import { seriesCommand } from './series.js';
import { settingsCommand } from './settings.js';
import { smashCommand } from './smash.js';
import { statsCommand } from './stats.js';
import { stopCommand } from './stop.js';

export const COMMANDS: readonly Command[] = [
  duelCommand,
  playCommand,
  challengeCommand,
  seriesCommand,
  smashCommand,
  oddsCommand,
  statsCommand,
  leaderboardCommand,
  stopCommand,
  settingsCommand,
  forgetCommand,
  helpCommand,
];
