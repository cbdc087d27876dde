import { itemAt } from '../../games/lists.js';
import { isPerson, isRanked } from '../../games/players.js';
import type { Placing } from '../../games/rules.js';
import { nextScoreUp, type ScoreChange, type Scoring } from '../../games/scoring.js';
import { selectPlace } from '../../store/leaderboard.js';
import * as store from '../../store/records.js';
import { isRemoved } from '../../store/removals.js';
import type { Database, Flag, RivalryRow, StandingRow } from '../../store/schema.js';
import { selectSeason } from '../../store/seasons.js';
import { type Match, scopeOf } from '../match.js';
import { countRatedGame, countTitle } from './daily-limits.js';
import { type Entry, newStanding, rivalryAfter, scored, tallied } from './standing.js';

/** A rating is provisional until it rests on so many games, and so many different opponents. */
const ESTABLISHED_AFTER = 3;

/** One result, with the records as they stood before it, so that the order in which players are updated does not matter. */
interface Result {
  readonly outcome: readonly Placing[];
  readonly entries: readonly Entry[];
  readonly rivalries: readonly RivalryRow[];
  readonly isUnderDailyLimit: (one: string, other: string) => boolean;
  readonly now: number;
}

type Saved = Omit<ScoreChange, 'place'> & { readonly row: StandingRow };

/** Runs inside the transaction that settles the match. */
export async function recordOutcome(
  db: Database,
  match: Match,
  outcome: readonly Placing[],
  now: number,
): Promise<Scoring> {
  const scope = scopeOf(match.channel);
  const key = { scope, game: match.kind, is_ranked: isRanked(outcome.map(({ player }) => player)) ? 1 : 0 } as const;
  // One order everywhere, so that two games which share players cannot deadlock.
  const people = outcome.filter(({ player }) => isPerson(player)).sort((a, b) => (a.player.id < b.player.id ? -1 : 1));
  if (people.length === 0) return [];
  for (const placing of people) await recordPerson(db, scope, placing, key.is_ranked);
  await store.insertResults(
    db,
    people.map(({ player, place }, position) => ({
      ...key,
      match_id: match.id,
      position,
      user_id: player.id,
      place,
      finished_at: now,
    })),
  );

  const ids = people.map(({ player }) => player.id);
  const isRated = key.is_ranked && itemAt(people, 0).score.kind === 'rating';
  const result = {
    outcome,
    entries: await entriesFor(db, key, people),
    rivalries: await store.selectRivalries(db, scope, ids),
    isUnderDailyLimit: isRated ? await countRatedGame(db, scope, ids, now) : () => false,
    now,
  };
  const saved = new Map<Placing, Saved>();
  for (const entry of result.entries) saved.set(entry.placing, await recordStanding(db, result, entry));
  // Places come last, once every score is in.
  return Promise.all(
    outcome.map(async (placing) => {
      const standing = saved.get(placing);
      if (!standing) return null;
      const { row, ...change } = standing;
      const isListed = row.is_ranked && !row.is_removed && placing.score.kind !== 'luck';
      return {
        ...change,
        place: isListed ? await selectPlace(db, row, nextScoreUp(placing.score.kind, row.score)) : null,
      };
    }),
  );
}

async function recordPerson(
  db: Database,
  scope: string,
  { player, fighters, upset }: Placing,
  ranked: Flag,
): Promise<void> {
  const person = await store.upsertPerson(db, scope, player.id, player.name);
  await store.countFighterUses(db, scope, player.id, fighters);
  if (!ranked || !upset || upset.chance >= (person.upset_chance ?? 1)) return;
  await store.updatePerson(db, {
    ...person,
    upset_fighter: upset.fighter,
    upset_opponent: upset.opponent,
    upset_chance: upset.chance,
  });
}

async function entriesFor(
  db: Database,
  key: Pick<StandingRow, 'scope' | 'game' | 'is_ranked'>,
  people: readonly Placing[],
): Promise<Entry[]> {
  const season = await selectSeason(db, key.scope);
  const all = await store.selectStandings(
    db,
    key.scope,
    people.map(({ player }) => player.id),
  );
  return Promise.all(
    people.map(async (placing) => {
      const user_id = placing.player.id;
      const latest = all.findLast(
        (row) => row.user_id === user_id && row.game === key.game && row.is_ranked === key.is_ranked,
      );
      if (latest?.season === season) return { placing, standing: latest };
      const is_removed = (await isRemoved(db, key.scope, user_id)) ? 1 : 0;
      return {
        placing,
        standing: newStanding({ ...key, user_id, season, is_removed }, placing.score.kind, latest?.streak),
      };
    }),
  );
}

async function recordStanding(db: Database, result: Result, entry: Entry): Promise<Saved> {
  const { placing, standing } = entry;
  const { user_id, scope, game, is_ranked } = standing;
  const opponents = is_ranked ? result.entries.filter((other) => other !== entry) : [];
  const underLimit = opponents.filter((other) => result.isUnderDailyLimit(user_id, other.standing.user_id));
  const counted = underLimit.filter(({ placing: { score } }) => !(score.kind === 'rating' && score.isEarlyForfeit));
  for (const opponent of opponents) {
    const known = result.rivalries.find(
      (row) => row.user_id === user_id && row.opponent_id === opponent.standing.user_id && row.game === game,
    );
    await store.upsertRivalry(db, rivalryAfter(known, entry, opponent.placing, counted.includes(opponent)));
  }
  const isSecondTitle = placing.score.kind === 'titles' && !(await countTitle(db, scope, user_id, result.now));
  const others = result.outcome.filter((other) => other !== placing);
  const row = isSecondTitle ? standing : { ...tallied(standing, placing, others), ...scored(entry, counted) };
  if (row.is_provisional && row.rated_games >= ESTABLISHED_AFTER)
    row.is_provisional = (await store.countRatedOpponents(db, row, ESTABLISHED_AFTER)) < ESTABLISHED_AFTER ? 1 : 0;
  if (!isSecondTitle) await store.upsertStanding(db, row);
  const isUnrated = placing.score.kind === 'rating' && counted.length === 0;
  const isOverLimit = isSecondTitle || (isUnrated && underLimit.length < opponents.length);
  const whyUnrated = isUnrated ? 'early-forfeit' : undefined;
  const why = isOverLimit ? 'daily-limit' : whyUnrated;
  return { row, before: standing.score, after: row.score, isProvisional: row.is_provisional === 1, why };
}
