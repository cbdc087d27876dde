import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { openArena } from './arena.js';
import { labelsOf } from './cast.js';
import { releasedStore } from './released-store.js';
import { scratch } from './scratch.js';

/** Opens what a release stored, an hour later, when its tokens have expired. */
export async function openScenes(fixture: string) {
  /** By scene: its channel, its people, and the messages that the release left there. */
  const scenes = JSON.parse(readFileSync(`test/fixtures/${fixture}.json`, 'utf8'), (key, value) =>
    // This stand-in has none of the files that they name.
    ['image', 'thumbnail', 'emoji'].includes(key) ? undefined : value,
  );
  const arena = await openArena({
    file: releasedStore(scratch(), fixture),
    now: '2027-03-01T13:10:00Z',
    warns: /Cannot show a game/,
  });

  function enter(name: string) {
    const { channel, people, messages } = scenes[name];
    const blank = { channel, user: people[0], attachments: [], pinged: [], mentioned: [], edits: 0 };
    const posted = messages.map((message) => arena.discord.messages.put({ ...blank, ...message }));
    return { table: arena.table.elsewhere(channel), people, posted };
  }

  /** Returns how many there were. */
  async function pressEveryControl() {
    let pressed = 0;
    for (const name of Object.keys(scenes)) {
      const { table, people, posted } = enter(name);
      for (const message of posted) {
        for (const label of labelsOf(message)) {
          expect(await table.press(people[0], label, message), `${name}: ${label}`).not.toMatch(
            /do not know|details are gone|went wrong/,
          );
          pressed++;
        }
      }
      await arena.advance(1000);
    }
    return pressed;
  }

  return { ...arena, enter, pressEveryControl };
}
