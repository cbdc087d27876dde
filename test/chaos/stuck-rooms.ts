import { setTimeout as sleep } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import type { StandIn } from '../../src/playground/stand-in/stand-in.js';
import type { Channel } from '../../src/playground/stand-in/world.js';
import { eventually } from '../support/bot-process.js';
import { moderator, person, usable } from '../support/cast.js';
import type { Crowd } from './crowd.js';

/** Long enough for a game whose message was deleted to be cut short. */
const PATIENCE_MS = 25 * 60_000;
const ENDED = ['finished', 'stopped', 'withdrawn', 'expired', 'closed'];

/** Lets every game end, and returns what did not, or is not on messages though its message is. */
export async function stuckRooms(crowd: Crowd, store: Sqlite.Database, isPatient: boolean) {
  const { discord, rooms } = crowd;
  await eventually(() => rooms.every(({ channel }) => !crowd.wasClosed(channel, Date.now(), Date.now())));
  const open = store.prepare("select id, kind, state ->> 'phase' as phase, messages from matches where is_open = 1");
  const isDeleted = (messages: string) => JSON.parse(messages).messages.some(({ id }) => !discord.messages.find(id));
  const unfinished = () => open.all().filter(({ phase, messages }) => !ENDED.includes(phase) || !isDeleted(messages));
  // Twice, since a /stop that arrives as a game ends by itself may offer no menu.
  for (let round = 0; round < (isPatient ? 0 : 2); round++) {
    await Promise.all(rooms.map(({ channel }) => stopEverything(discord, channel)));
    await sleep(5000);
  }
  await eventually(() => unfinished().length === 0, isPatient ? PATIENCE_MS : 90_000).catch(() => {});
  const stuck = unfinished().map(({ id, kind, phase }) => `Never ended: ${kind} ${id}, ${phase}`);
  for (const { channel } of rooms) {
    const answer = await discord.command(person('Late'), channel, 'duel', { fighters: 'vampire medusa' }).answered;
    if (answer?.message?.embeds[0]?.title !== 'Round 1') stuck.push(`Channel ${channel.id} takes no new duel`);
  }
  return stuck;
}

async function stopEverything(discord: StandIn, channel: Channel) {
  const user = { ...moderator, id: person('').id };
  const question = (await discord.command(user, channel, 'stop').answered)?.message;
  const [select] = question ? usable(question) : [];
  if (select) await discord.press(user, question, select.custom_id, 'all').answered;
}
