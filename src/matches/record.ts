import { FORGOTTEN, type Placing } from '../games/game.js';
import { sum } from '../games/lists.js';
import * as store from '../store/records.js';
import type { Database, Flag, RivalryRow, StandingRow } from '../store/schema.js';
import { type Match, scopeOf } from './match.js';
import { NEWCOMER_RATING, type Rated, rateAgainst } from './rating.js';

/** Further games between the same two people are counted, but move no rating. */
const RATED_GAMES_A_DAY = 5;
const DAY_MS = 86_400_000;

/** The books as they stood before this game, so that the order in which players are updated does not matter. */
interface Books {
  readonly scope: string;
  readonly game: string;
  readonly isRanked: Flag;
  readonly day: number;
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
  const scope = scopeOf(match.place);
  const isRanked: Flag = outcome.some(({ player }) => player.isComputer) ? 0 : 1;
  // One order everywhere, so that two games which share players cannot deadlock.
  const people = outcome
    .filter(({ player }) => !player.isComputer && player.id !== FORGOTTEN.id)
    .sort((a, b) => (a.player.id < b.player.id ? -1 : 1));
  if (people.length === 0) return;
  for (const placing of people) await recordPerson(db, scope, placing, isRanked);
  const shared = { match_id: match.id, scope, game: match.kind, is_ranked: isRanked, finished_at: now };
  await store.insertResults(
    db,
    people.map(({ player, place }, seat) => ({ ...shared, seat, user_id: player.id, place })),
  );

  const ids = people.map(({ player }) => player.id);
  const standings = await store.selectStandings(db, scope, ids);
  const rivalries = await store.selectRivalries(db, scope, ids);
  const books = { scope, game: match.kind, isRanked, day: Math.floor(now / DAY_MS), standings, rivalries };
  for (const placing of people) {
    const opponents = isRanked ? people.filter((other) => other !== placing) : [];
    const standing = tallied(standingOf(books, placing), placing, outcome);
    await store.upsertStanding(db, { ...standing, ...scoreAfter(books, placing, opponents) });
    for (const opponent of opponents) await store.upsertRivalry(db, rivalryAfter(books, placing, opponent));
  }
}

async function recordPerson(
  db: Database,
  scope: string,
  { player, fighters, upset }: Placing,
  isRanked: Flag,
): Promise<void> {
  const person = await store.upsertPerson(db, scope, player.id, player.name);
  await store.countFighterUses(db, scope, player.id, fighters);
  if (!isRanked || !upset || upset.chance >= (person.upset_chance ?? 1)) return;
  await store.updatePerson(db, {
    ...person,
    upset_fighter: upset.fighter,
    upset_opponent: upset.opponent,
    upset_chance: upset.chance,
  });
}

function standingOf({ standings, scope, game, isRanked }: Books, { player, chance }: Placing): StandingRow {
  const key = { user_id: player.id, scope, game, is_ranked: isRanked };
  const score = chance === undefined ? NEWCOMER_RATING : 0;
  const known = standings.find((row) => row.user_id === player.id && row.game === game && row.is_ranked === isRanked);
  return known ?? { ...key, wins: 0, losses: 0, draws: 0, streak: 0, mu: null, sigma: null, score };
}

function tallied(row: StandingRow, placing: Placing, outcome: readonly Placing[]): StandingRow {
  if (placing.place > 1) return { ...row, losses: row.losses + 1, streak: Math.min(row.streak, 0) - 1 };
  if (outcome.some((other) => other !== placing && other.place === 1))
    return { ...row, draws: row.draws + 1, streak: 0 };
  return { ...row, wins: row.wins + 1, streak: Math.max(row.streak, 0) + 1 };
}

function scoreAfter(books: Books, placing: Placing, opponents: readonly Placing[]): Partial<StandingRow> {
  if (placing.chance !== undefined) {
    return { score: standingOf(books, placing).score + (placing.place === 1 ? 1 : 0) - placing.chance };
  }
  const rated = (who: Placing): Rated => {
    const { mu, sigma } = standingOf(books, who);
    return { skill: mu === null || sigma === null ? undefined : { mu, sigma }, place: who.place };
  };
  const counting = opponents.filter((opponent) => movesRating(books, placing, opponent));
  return counting.length === 0 ? {} : rateAgainst(rated(placing), counting.map(rated));
}

function movesRating(books: Books, placing: Placing, opponent: Placing): boolean {
  const today = rivalriesOf(books, placing, opponent).filter(({ day }) => day === books.day);
  return placing.chance === undefined && sum(today.map((row) => row.rated_that_day)) < RATED_GAMES_A_DAY;
}

function rivalryAfter(books: Books, placing: Placing, opponent: Placing): RivalryRow {
  const { scope, game, day } = books;
  const known = rivalriesOf(books, placing, opponent).find((row) => row.game === game);
  return {
    user_id: placing.player.id,
    scope,
    opponent_id: opponent.player.id,
    game,
    wins: (known?.wins ?? 0) + Number(placing.place < opponent.place),
    losses: (known?.losses ?? 0) + Number(placing.place > opponent.place),
    day,
    rated_that_day: (known?.day === day ? known.rated_that_day : 0) + Number(movesRating(books, placing, opponent)),
  };
}

function rivalriesOf({ rivalries }: Books, placing: Placing, opponent: Placing): RivalryRow[] {
  return rivalries.filter((row) => row.user_id === placing.player.id && row.opponent_id === opponent.player.id);
}
