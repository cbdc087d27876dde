import { setTimeout as sleep } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import { hasLiveToken, lastMessageId } from '../../src/discord/stored-messages.js';
import type { StandIn } from '../../src/playground/stand-in/stand-in.js';
import type { Channel } from '../../src/playground/stand-in/world.js';
import { eventually } from '../support/bot-process.js';
import { moderator, person, usable } from '../support/cast.js';
import type { Crowd } from './crowd.js';

/** Long enough for a game whose message was deleted to be cut short. */
const PATIENCE_MS = 25 * 60_000;
const ENDED = ['finished', 'stopped', 'withdrawn', 'expired', 'closed'];

/** Lets every game end, and returns what did not, or does not show its ending though its message is there. */
export async function stuckRooms(crowd: Crowd, store: Sqlite.Database, isPatient: boolean) {
  const { discord, rooms } = crowd;
  await eventually(() => rooms.every(({ channel }) => !crowd.wasClosed(channel, Date.now(), Date.now())));
  const open = store.prepare("select id, kind, state ->> 'phase' as phase, messages from matches where is_open = 1");
  const unanswered = new Set(discord.interactions.all().flatMap(({ id, answer }) => (answer ? [] : id)));
  function isOffScreen({ id, messages }) {
    const stored = JSON.parse(messages).messages;
    // A kill can fall between storing a rematch and answering its click, and that token can then post nothing.

    return stored.length === 0 ? unanswered.has(id) : stored.some((message) => !discord.messages.find(message.id));
  }
  // A daily puzzle has no clock, and waits for its player.
  const isStuck = (row) =>
    row.kind === 'daily'
      ? row.phase !== 'aiming' && !isOffScreen(row)
      : !ENDED.includes(row.phase) || !isOffScreen(row);
  const unfinished = () => open.all().filter(isStuck);
  // Twice, since a /stop that arrives as a game ends by itself may offer no menu.
  for (let round = 0; round < (isPatient ? 0 : 2); round++) {
    await Promise.all(rooms.map(({ channel }) => stopEverything(discord, channel)));
    await sleep(5000);
  }
  const clicked = new Set();
  const haveAllEnded = () => {
    const rows = unfinished();
    for (const row of rows) if (!clicked.has(row.id) && clickIfOutOfReach(discord, row)) clicked.add(row.id);
    return rows.length === 0;
  };
  await eventually(haveAllEnded, isPatient ? PATIENCE_MS : 90_000).catch(() => {});
  const stuck = unfinished().map(
    ({ id, kind, phase, messages }) => `Never ended: ${kind} ${id}, ${phase}, in ${messages}`,
  );
  for (const { channel } of rooms) {
    const answer = await discord.command(person('Late', { hasInstalled: true }), channel, 'duel', {
      fighters: 'vampire medusa',
    }).answered;
    if (answer?.message?.embeds[0]?.title !== 'Round 1') stuck.push(`Channel ${channel.id} takes no new duel`);
  }
  return stuck;
}

/** A game that ends after its last token has expired can show its ending only through a click. */
function clickIfOutOfReach(discord: StandIn, { phase, messages }) {
  const message = discord.messages.find(lastMessageId(messages) ?? '');
  const control = message && usable(message).at(-1);
  if (!control || !ENDED.includes(phase) || hasLiveToken(messages, Date.now())) return false;
  return discord.press(
    message.user,
    message,
    control.custom_id,
    'options' in control ? control.options[0].value : undefined,
  );
}

async function stopEverything(discord: StandIn, channel: Channel) {
  const user = { ...moderator, id: person('').id, hasInstalled: true };
  const question = (await discord.command(user, channel, 'stop').answered)?.message;
  const [select] = question ? usable(question) : [];
  if (select) await discord.press(user, question, select.custom_id, 'all').answered;
}
