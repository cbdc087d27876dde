import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { seededDice } from '../../src/games/dice.js';
import { startStandIn } from '../../src/playground/cast.js';
import type { StandIn } from '../../src/playground/stand-in/stand-in.js';
import { envFor, eventually, MAIN, Program } from '../support/bot-process.js';
import { upTo } from '../support/cast.js';
import { Crowd } from './crowd.js';
import { Faults } from './faults.js';
import { stuckRooms } from './stuck-rooms.js';
import { Witness } from './witness.js';

export interface Plan {
  seed: string;
  interactions: number;
  kills: number;
  rooms: number;
  perSecond: number;
  /** Of Discord's edits and follow-ups, in every fourth life of the bot. */
  outageMs: number;
  /** Whether the last games are left to end by their own clocks, which takes minutes, or are stopped by a moderator. */
  isPatient: boolean;
}

const ANSWER_MS = 3000;
const FREEZE_MS = 4000;
/** Linux may hold what waits at a full socket until its next probe, so long after the bot has emptied it. */
const LONGEST_HOLD_MS = 4000;

/** The seed fixes the choices. Their timing against the bot is real, so no two runs are quite alike. */
export async function runChaos(plan: Plan, folder: string) {
  const discord = await startStandIn();
  const crowd = new Crowd(discord, seededDice(plan.seed, 'crowd'), plan.rooms);
  const witness = new Witness();
  const { problems } = witness;
  const faults = new Faults(seededDice(plan.seed, 'faults'));
  discord.rest.faults = (call) => faults.choose(call);
  discord.messages.on('change', (message) => witness.see(message));

  // A pause of this process counts against the bot's deadline, so the figures show the longest.
  let longestStandInPauseMs = 0;
  const lives: { bot: Program; from: number; to: number }[] = [];
  const freezes: { from: number; to: number }[] = [];
  for (const life of upTo(plan.kills + 1)) {
    const bot = new Program([MAIN, 'bot'], folder, envFor(discord));
    await bot.says(/Ready as/);
    const from = Date.now();
    const pauses = monitorEventLoopDelay();
    pauses.enable();
    const troubles = [
      () => discord.gateway.disconnect(4000),
      () => {
        faults.outageEndsAt = Date.now() + plan.outageMs;
      },
      () => void freeze(bot, discord, freezes),
    ];
    await play(crowd, plan, troubles[(life - 1) % 4]);
    pauses.disable();
    longestStandInPauseMs = Math.max(longestStandInPauseMs, Math.round(pauses.max / 1e6));
    if (life <= plan.kills) await bot.kill();
    lives.push({ bot, from, to: life <= plan.kills ? Date.now() - ANSWER_MS : Number.POSITIVE_INFINITY });
    if (life <= plan.kills) lighten(crowd);
  }

  const store = new Sqlite(join(folder, 'data', 'fantasy-combat.sqlite'));
  try {
    await eventually(() => discord.interactions.unanswered.length === 0);
    discord.rest.faults = () => undefined;
    problems.push(...(await stuckRooms(crowd, store, plan.isPatient)));
    witness.check(store);
  } finally {
    if ((await lives.at(-1)?.bot.kill('SIGTERM')) !== 0) problems.push('The bot did not stop cleanly');
    await discord.close();
  }

  const all = discord.interactions.all();
  const owed = all.filter(
    ({ receivers, createdAt, channel }) =>
      receivers > 0 &&
      isWithin(createdAt, lives) &&
      !isWithin(createdAt, freezes) &&
      !crowd.wasClosed(channel, createdAt, createdAt + ANSWER_MS),
  );
  for (const interaction of owed)
    if (!interaction.answer) problems.push(`Not answered: ${faults.storyOf(interaction)}`);
  // The bot sends an answer again when it is not told that the first one landed.
  for (const interaction of all)
    if (
      interaction.extraAnswers > 0 &&
      !faults.wasTroubled(interaction.id) &&
      !isWithin(interaction.createdAt, freezes)
    )
      problems.push(`Answered twice: ${faults.storyOf(interaction)}`);
  for (const { bot } of lives)
    problems.push(
      ...`${bot.stdout.match(/^\{"level":[56]0.*\n/gm)?.join('') ?? ''}${bot.stderr}`.split('\n').filter(Boolean),
    );
  const matches = Object.fromEntries(
    store.prepare('select kind, count(*) from matches group by kind').raw().all() as [string, number][],
  );
  const stormsBegun = store
    .prepare("select count(*) from matches where state ->> 'mode' = 'storm' and state ->> 'round' > 0")
    .pluck()
    .get() as number;
  store.close();
  return {
    problems: [...problems, ...discord.rest.violations],
    figures: {
      interactions: all.length,
      owedAnAnswer: owed.length,
      slowestAnswerMs: owed.reduce((slowest, { answer }) => Math.max(slowest, answer?.afterMs ?? 0), 0),
      longestStandInPauseMs,
      kills: plan.kills,
      faults: faults.count,
      gatewayResumes: discord.gateway.resumes,
      freezes: freezes.length,
      closedThreads: [...crowd.closings.values()].flat().length,
      pausesAnnounced: witness.returns,
      matches,
      stormsBegun,
      panelPresses: crowd.panelPresses,
      secretsChecked: witness.secretsChecked,
      resultsShown: witness.results.size,
      championsShown: witness.champions.size,
    },
  };
}

/** What waited through a freeze may be answered late, and so may what queues behind it. */
async function freeze({ child }: Program, { gateway }: StandIn, freezes: { from: number; to: number }[]) {
  const span = { from: Date.now() - ANSWER_MS, to: Date.now() + FREEZE_MS + ANSWER_MS };
  freezes.push(span);
  child.kill('SIGSTOP');
  await sleep(FREEZE_MS);
  child.kill('SIGCONT');

  await gateway.delivered();
  span.to = Math.min(Date.now() + ANSWER_MS, span.to + LONGEST_HOLD_MS);
}

const isWithin = (time: number, spans: { from: number; to: number }[]) =>
  spans.some(({ from, to }) => time >= from && time <= to);

async function play(crowd: Crowd, { interactions, kills, perSecond }: Plan, trouble?: () => void) {
  const acts = Math.ceil(interactions / (kills + 1));
  const start = Date.now();
  for (const act of upTo(acts)) {
    const early = start + (act * 1000) / perSecond - Date.now();
    if (early > 0) await sleep(early);
    if (act === Math.floor(acts / 3)) trouble?.();
    crowd.act();
  }
}

/** With a copy of every message ever shown, collecting garbage would pause this process for over a second. */
function lighten(crowd: Crowd) {
  const { interactions, messages } = crowd.discord;
  for (const interaction of interactions.all()) {
    const { answer } = interaction;
    Object.assign(interaction, { clicked: undefined });
    // A token needs only the id of its message.
    if (answer?.message) Object.assign(answer, { message: { id: answer.message.id } });
  }
  // As people dismiss them.
  for (const { id, isPrivate, channel } of messages.all())
    if (isPrivate && !crowd.wasClosed(channel, Date.now(), Date.now())) messages.delete(id);
}
