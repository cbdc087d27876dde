import type { Player } from '../../src/games/players.js';
import type { Placing } from '../../src/games/rules.js';
import type { ScoreKind } from '../../src/games/scoring.js';
import { withPlaces } from '../../src/matches/records/places.js';
import { recordOutcome } from '../../src/matches/records/record.js';
import { selectBoardPage } from '../../src/store/leaderboard.js';
import { selectStandings } from '../../src/store/records.js';
import { selectSeason } from '../../src/store/seasons.js';
import { openDatabase } from './database.js';

export const SCOPE = 'guild';
export const DAY = 86_400_000;
export const dee = { id: '4', name: 'Dee' };
export const eve = { id: '5', name: 'Eve' };

/** A plain player finishes in the order listed, in a rated game. */
export type Finisher = Player | (Partial<Placing> & { player: Player });

export const leftEarly = (player: Player): Finisher => ({ player, score: { kind: 'rating', isEarlyForfeit: true } });
export const tiedFirst = (player: Player): Finisher => ({ player, place: 1 });
export const champion = (player: Player): Finisher => ({ player, score: { kind: 'titles' } });
export const withChance = (player: Player, chance: number): Finisher => ({ player, score: { kind: 'luck', chance } });

/** An empty store, with ways to settle games in it and to read what they left. */
export async function openRecords() {
  const db = await openDatabase();
  let games = 0;

  function record(finishers: readonly Finisher[], { game = 'series', scope = SCOPE, now = 0 } = {}) {
    const outcome = finishers.map(
      (finisher, index): Placing => ({
        place: index + 1,
        fighters: [],
        score: { kind: 'rating', isEarlyForfeit: false },
        ...('player' in finisher ? finisher : { player: finisher }),
      }),
    );
    const match = {
      id: `game ${++games}`,
      kind: game,
      channel: { guildId: scope, id: 'channel', parentId: null, shardId: null },
      state: {},
      version: 0,
      messages: '{}',
      language: 'en',
      isPrivate: false,
      sequelId: null,
      isExited: false,
      scoring: null,
    };
    return db.transaction().execute((transaction) => recordOutcome(transaction, match, outcome, now));
  }

  return {
    db,
    record,

    async beats(winner: Player, ...losers: Player[]) {
      for (const loser of losers) await record([winner, loser]);
    },

    /** From the last season in which they played that game against people. */
    async standingOf({ id }: Player, game = 'series') {
      return (await selectStandings(db, SCOPE, [id])).findLast((row) => row.game === game && row.is_ranked);
    },

    /** Each line is a place and a name. */
    async board({ game = 'series', kind = 'rating' as ScoreKind, offset = 0, limit = 10 } = {}) {
      const rows = await selectBoardPage(
        db,
        { scope: SCOPE, game, season: await selectSeason(db, SCOPE) },
        offset,
        limit,
      );
      return (await withPlaces(db, kind, rows, offset)).map(({ place, name }) => `${place} ${name}`);
    },

    async newSeason() {
      const season = (await selectSeason(db, SCOPE)) + 1;
      await db.deleteFrom('seasons').execute();
      await db.insertInto('seasons').values({ scope: SCOPE, season }).execute();
    },
  };
}
