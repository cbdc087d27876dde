import type Sqlite from 'better-sqlite3';
import { SnowflakeUtil } from 'discord.js';
import { controlsIn } from '../../src/playground/stand-in/limits.js';
import type { Message } from '../../src/playground/stand-in/messages.js';
import { textOf } from '../support/cast.js';

const FIGHTERS = /Vampire|Barbarian|Blue Men|Medusa|Harry Potter|Baba Yaga/;

/** Watches every public message, and afterwards holds what was shown against what was stored. */
export class Witness {
  readonly problems: string[] = [];
  /** By match, the title of its result. */
  readonly results = new Map<string, string>();
  /** How often players were told that a paused game is back. */
  returns = 0;
  readonly #wordsBeforeTheEnd = new Set<string>();
  readonly #pickLooks = new Map<string, string>();

  see(message: Message) {
    if (message.isPrivate) return;
    const text = textOf(message);
    if (text.includes('is back on')) this.returns++;
    const controls = controlsIn(message.components);
    const matchId = controls[0]?.custom_id.split(':')[2];
    const title = message.embeds.at(-1)?.title ?? '';
    if (/^🏆 (?!Leader)|^🥧/.test(title)) {
      if (matchId && /for |series|Smash|draw/.test(title)) this.#seeResult(matchId, title);
      return;
    }
    const everything = text + JSON.stringify(controls);
    for (const word of everything.match(/\b[2-9a-z]{10}\b/g) ?? []) this.#wordsBeforeTheEnd.add(word);
    if (text.includes('Pick a fighter to accept') && (FIGHTERS.test(text) || everything.includes('"default"')))
      this.problems.push(`A pick shows in ${matchId}`);
    if (title.startsWith('Pick for bout')) {
      const look = everything.replace(/has picked ✅|is choosing…|<t:\d+:R>| \(missed[^)]*\)/g, '');
      const key = `${matchId} ${title}`;
      if ((this.#pickLooks.get(key) ?? look) !== look) this.problems.push(`A pick changed what shows in ${key}`);
      this.#pickLooks.set(key, look);
    }
  }

  check(store: Sqlite.Database) {
    const placings = store.prepare(
      'select name, place from results join people using (user_id, scope) where match_id = ?',
    );
    for (const [matchId, title] of this.results) {
      const rows = placings.all(matchId) as { name: string; place: number }[];
      const winners = rows.filter(({ place }) => place === 1).map(({ name }) => name);
      const isRight = title.includes('draw') || winners.join() === (/P\d+/.exec(title)?.[0] ?? '');
      if (!isRight || rows.length === 0 || new Set(rows.map(({ name }) => name)).size < rows.length)
        this.problems.push(`${matchId} showed "${title}" and stored ${JSON.stringify(rows)}`);
    }
    const total = (sql: string) => store.prepare(sql).pluck().get();
    if (total('select count(*) from results') !== total('select total(wins + losses + draws) from standings'))
      this.problems.push('The standings do not add up to the results');
    const cutShort = "state ->> 'isCutShort' or state ->> '$.ending.why' = 'abandoned'";
    for (const { id, updated_at } of store.prepare(`select id, updated_at from matches where ${cutShort}`).all()) {
      if (updated_at - SnowflakeUtil.timestampFrom(id) < 13 * 60_000) this.problems.push(`${id} was cut short early`);
    }
    for (const state of store.prepare('select state from matches').pluck().all() as string[]) {
      for (const [, seed] of state.matchAll(/"seed":"(\w+)"/g))
        if (this.#wordsBeforeTheEnd.has(seed)) this.problems.push(`Seed ${seed} showed early`);
    }
  }

  #seeResult(matchId: string, title: string) {
    if ((this.results.get(matchId) ?? title) !== title) this.problems.push(`${matchId} showed two results`);
    this.results.set(matchId, title);
  }
}
