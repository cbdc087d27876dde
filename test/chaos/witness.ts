import type Sqlite from 'better-sqlite3';
import { SnowflakeUtil } from 'discord.js';
import { championOf } from '../../src/games/tournament/state.js';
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
  /** How many messages were searched for each kind of secret, which shows if a new wording has hidden one. */
  readonly secretsChecked = { invitations: 0, picks: 0, lineUps: 0 };
  /** By match, the title that named its champion. */
  readonly champions = new Map<string, string>();
  readonly #wordsBeforeTheEnd = new Set<string>();
  readonly #pickLooks = new Map<string, string>();

  see(message: Message) {
    if (message.isPrivate) return;
    const text = textOf(message);
    if (text.includes('is back on')) this.returns++;
    const controls = controlsIn(message.components);
    const matchId = controls[0]?.custom_id.split(':')[2];
    const title = message.embeds.at(-1)?.title ?? '';
    if (controls[0]?.custom_id.startsWith('tournament:')) this.#seeTournament(message, matchId, title);
    else if (/^🏆 (?!Leader)|^🥧/.test(title)) {
      if (matchId && /for |series|Smash|draw/.test(title)) this.#seeResult(this.results, matchId, title);
      return;
    }
    const everything = text + JSON.stringify(controls);
    for (const word of everything.match(/\b[2-9a-z]{10}\d{0,2}\b/g) ?? []) this.#wordsBeforeTheEnd.add(word);
    if (text.includes('Pick a fighter to accept')) {
      this.secretsChecked.invitations++;
      if (FIGHTERS.test(text) || everything.includes('"default"')) this.problems.push(`A pick shows in ${matchId}`);
    }
    if (title.startsWith('Pick for bout')) {
      this.secretsChecked.picks++;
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
    for (const [matchId, title] of this.champions) {
      const state = JSON.parse(store.prepare('select state from matches where id = ?').pluck().get(matchId) as string);
      const name = state.competitors[championOf(state) ?? -1]?.player.name;
      if (name !== (/P\d+/.exec(title)?.[0] ?? ''))
        this.problems.push(`${matchId} showed "${title}" and stored ${name}`);
    }
    const total = (sql: string) => store.prepare(sql).pluck().get();
    if (total('select count(*) from results') !== total('select total(wins + losses + draws) from standings'))
      this.problems.push('The standings do not add up to the results');
    const tries = total("select count(*) from matches where kind = 'daily'");
    if (tries !== total('select count(*) from daily_tries'))
      this.problems.push('Someone had a second try at a daily puzzle');
    const cutShort = "state ->> 'isCutShort' or state ->> '$.ending.why' = 'abandoned'";
    for (const { id, updated_at } of store.prepare(`select id, updated_at from matches where ${cutShort}`).all()) {
      if (updated_at - SnowflakeUtil.timestampFrom(id) < 13 * 60_000) this.problems.push(`${id} was cut short early`);
    }
    for (const state of store.prepare('select state from matches').pluck().all() as string[]) {
      for (const [, seed] of state.matchAll(/"seed":"(\w+)"/g))
        if (this.#wordsBeforeTheEnd.has(seed)) this.problems.push(`Seed ${seed} showed early`);
    }
  }

  /** Its other titles have a trophy too, and are no results. */
  #seeTournament(message: Message, matchId: string, title: string) {
    if (title.startsWith('👑')) this.#seeResult(this.champions, matchId, title);
    if (!textOf(message).includes('Line-ups get')) return;
    this.secretsChecked.lineUps++;
    const { content, embeds, components, attachments } = message;
    const all = JSON.stringify([content, embeds, components, attachments.map(({ description }) => description)]);
    if (FIGHTERS.test(all) || /<:\w+_[ab]_fc/.test(all)) this.problems.push(`A line-up shows in ${matchId}`);
  }

  #seeResult(shown: Map<string, string>, matchId: string, title: string) {
    if ((shown.get(matchId) ?? title) !== title) this.problems.push(`${matchId} showed two results`);
    shown.set(matchId, title);
  }
}
