import { itemAt } from '../games/lists.js';
import { isPerson, isRanked } from '../games/players.js';
import type { Placing } from '../games/rules.js';
import { countForDay, dayOf } from '../store/day-counts.js';
import * as store from '../store/records.js';
import type { Database, Flag, RivalryRow, StandingRow } from '../store/schema.js';
import { type Match, scopeOf } from './match.js';
import { NEWCOMER_RATING, type Rated, rateAgainst } from './rating.js';

/** Further games between the same two people are counted, but move no rating. */
const RATED_GAMES_A_DAY = 5;

/** The records as they stood before this game, so that the order in which players are updated does not matter. */
interface Records {
  readonly scope: string;
  readonly game: string;
  readonly ranked: Flag;
  /** The pairs of people, by `pairKey`, whose ratings this game moves. */
  readonly ratedPairs: readonly string[];
  readonly standings: readonly StandingRow[];
  readonly rivalries: readonly RivalryRow[];
}

/** Runs inside the transaction that settles the match. */
export async function recordOutcome(
  db: Database,
  match: Match,
  outcome: readonly Placing[],
  now: number,
): Promise<void> {
  const scope = scopeOf(match.channel);
  const ranked: Flag = isRanked(outcome.map(({ player }) => player)) ? 1 : 0;
  // One order everywhere, so that two games which share players cannot deadlock.
  const people = outcome.filter(({ player }) => isPerson(player)).sort((a, b) => (a.player.id < b.player.id ? -1 : 1));
  if (people.length === 0) return;
  for (const placing of people) await recordPerson(db, scope, placing, ranked);
  const shared = { match_id: match.id, scope, game: match.kind, is_ranked: ranked, finished_at: now };
  await store.insertResults(
    db,
    people.map(({ player, place }, position) => ({ ...shared, position, user_id: player.id, place })),
  );

  const ids = people.map(({ player }) => player.id);
  const standings = await store.selectStandings(db, scope, ids);
  const rivalries = await store.selectRivalries(db, scope, ids);
  const isRated = ranked && people.every(({ chance }) => chance === undefined);
  const ratedPairs = isRated ? await pairsUnderDailyLimit(db, scope, people, now) : [];
  const records = { scope, game: match.kind, ranked, ratedPairs, standings, rivalries };
  for (const placing of people) {
    const opponents = ranked ? people.filter((other) => other !== placing) : [];
    const standing = tallied(standingOf(records, placing), placing, outcome);
    await store.upsertStanding(db, { ...standing, ...scoreAfter(records, placing, opponents) });
    for (const opponent of opponents) await store.upsertRivalry(db, rivalryAfter(records, placing, opponent));
  }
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

function standingOf({ standings, scope, game, ranked }: Records, { player, chance }: Placing): StandingRow {
  const key = { user_id: player.id, scope, game, is_ranked: ranked };
  const score = chance === undefined ? NEWCOMER_RATING : 0;
  const known = standings.find((row) => row.user_id === player.id && row.game === game && row.is_ranked === ranked);
  return known ?? { ...key, wins: 0, losses: 0, draws: 0, streak: 0, mu: null, sigma: null, score };
}

function tallied(row: StandingRow, placing: Placing, outcome: readonly Placing[]): StandingRow {
  if (placing.place > 1) return { ...row, losses: row.losses + 1, streak: Math.min(row.streak, 0) - 1 };
  if (outcome.some((other) => other !== placing && other.place === 1))
    return { ...row, draws: row.draws + 1, streak: 0 };
  return { ...row, wins: row.wins + 1, streak: Math.max(row.streak, 0) + 1 };
}

function scoreAfter(records: Records, placing: Placing, opponents: readonly Placing[]): Partial<StandingRow> {
  if (placing.chance !== undefined) {
    return { score: standingOf(records, placing).score + (placing.place === 1 ? 1 : 0) - placing.chance };
  }
  const rated = (who: Placing): Rated => {
    const { mu, sigma } = standingOf(records, who);
    return { skill: mu === null || sigma === null ? undefined : { mu, sigma }, place: who.place };
  };
  const counting = opponents.filter((opponent) =>
    records.ratedPairs.includes(pairKey(records.scope, placing, opponent)),
  );
  return counting.length === 0 ? {} : rateAgainst(rated(placing), counting.map(rated));
}

/** Counts this game for each pair. The count outlives a `/forget`, which would otherwise lift the limit. */
async function pairsUnderDailyLimit(
  db: Database,
  scope: string,
  people: readonly Placing[],
  now: number,
): Promise<string[]> {
  const pairs = people.flatMap((one, index) => people.slice(index + 1).map((other) => pairKey(scope, one, other)));
  const games = await countForDay(db, dayOf(now), pairs);
  return pairs.filter((_, index) => itemAt(games, index) <= RATED_GAMES_A_DAY);
}

function pairKey(scope: string, one: Placing, other: Placing): string {
  return ['rated', scope, ...[one.player.id, other.player.id].sort()].join(' ');
}

function rivalryAfter({ scope, game, rivalries }: Records, placing: Placing, opponent: Placing): RivalryRow {
  const key = { user_id: placing.player.id, scope, opponent_id: opponent.player.id, game };
  const known = rivalries.find(
    (row) => row.user_id === key.user_id && row.opponent_id === key.opponent_id && row.game === game,
  );
  return {
    ...key,
    wins: (known?.wins ?? 0) + Number(placing.place < opponent.place),
    losses: (known?.losses ?? 0) + Number(placing.place > opponent.place),
  };
}
