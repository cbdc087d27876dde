import { Command } from 'commander';
import { type Environment, readSettingsSource, type SettingsSource, whyNoToken } from './environment.js';
import { wholeNumber } from './settings.js';
import type { DuelOptions } from './terminal/duel.js';
import { UsageError } from './usage-error.js';

const MAX_FIGHTS = 100_000_000;

// Each command imports only its own code, so that a terminal fight does not wait for discord.js to load.
const bot = async (source: SettingsSource): Promise<void> => (await import('./serve.js')).runBot(source);
const playground = async (environment: Environment, why?: string): Promise<void> =>
  (await import('./playground.js')).runPlayground(environment, why);

const fightCount = (name: string) => (text: string) =>
  wholeNumber(name, text.replace(/[,_](?=\d{3})/g, ''), 1, MAX_FIGHTS);

const program = new Command('fantasy-combat').description(
  'Dice duels and pumpkin artillery, for Discord and the terminal.',
);

program
  .command('start')
  .description('run the bot if DISCORD_TOKEN is set, and otherwise the playground (the default)')
  .action(() => {
    const source = readSettingsSource();
    return source.environment.DISCORD_TOKEN ? bot(source) : playground(source.environment, whyNoToken(source));
  });

program
  .command('bot')
  .description('run the bot on Discord')
  .action(() => bot(readSettingsSource()));

program
  .command('playground')
  .description('play in a browser, with no Discord account')
  .action(() => playground(readSettingsSource().environment));

program
  .command('play')
  .description('pick two fighters from a menu and watch them fight')
  .action(async () => (await import('./terminal/play.js')).runPlay());

program
  .command('duel')
  .description('show one fight, or many')
  .argument('<fighters...>', 'two names, such as: vampire medusa')
  .option('--seed <seed>', 'repeat a fight, also one from Discord')
  .option('--count <n>', 'how many fights', fightCount('--count'), 1)
  .option('--json', 'one line of JSON a fight')
  .action(async (words: string[], options: DuelOptions) =>
    (await import('./terminal/duel.js')).runDuel(words, options),
  );

program
  .command('odds')
  .description('show the exact odds of every pairing')
  .option('--json', 'as JSON, at full precision')
  .action(async (options: { json?: boolean }) => (await import('./terminal/odds.js')).runOdds(options));

program
  .command('simulate')
  .description('play every pairing many times, beside its exact odds')
  .option('--fights <n>', 'how many fights a pairing', fightCount('--fights'), 10_000)
  .action(async (options: { fights: number }) => (await import('./terminal/odds.js')).runSimulate(options));

program
  .command('backup')
  .description('save a copy of the SQLite store, also while the bot runs')
  .argument('<file>', 'a file that does not exist yet')
  .action(async (file: string) => (await import('./maintenance.js')).backUp(readSettingsSource().environment, file));

program
  .command('copy-to-postgres')
  .description('copy the SQLite store in DATA_DIR into the empty database at DATABASE_URL')
  .action(async () => (await import('./maintenance.js')).copyToPostgres(readSettingsSource().environment));

try {
  // A hosting panel runs the main file with no arguments.
  await program.parseAsync(process.argv.length > 2 ? process.argv : [...process.argv, 'start']);
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exit(1);
}
