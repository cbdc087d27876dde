import { itemAt } from '../../games/lists.js';
import type { Player } from '../../games/players.js';
import { bySide, type Pair } from '../../games/sides.js';
import type { Tie } from '../../games/tournament/bracket.js';
import type { StartedTournament } from '../../games/tournament/state.js';
import { listed } from '../../text/lists.js';
import type { Translator } from '../../text/translator.js';
import { nameOf, shortened } from '../user-text.js';

/** So that 64 of them fit in one message. */
const NAME_LENGTH = 18;

/** The player under a short name. Computers are numbered, to be told apart. */
export function entrantAt(t: Translator, { competitors }: StartedTournament, entrant: number): Player {
  const { player } = itemAt(competitors, entrant);
  if (!player.isComputer) return withShortName(player);
  const number = competitors.slice(0, entrant + 1).filter((other) => other.player.isComputer).length;
  return { id: player.id, name: t('tournament.computer', { number }) };
}

export function entrantNameAt(t: Translator, state: StartedTournament, entrant: number): string {
  return nameOf(t, entrantAt(t, state, entrant));
}

/** For a tie that is no bye. */
export function namesIn(t: Translator, state: StartedTournament, { entrants }: Tie): Pair<string> {
  return bySide((side) => entrantNameAt(t, state, entrants[side] ?? entrants[0]));
}

export function withShortName(player: Player): Player {
  return { ...player, name: shortened(player.name, NAME_LENGTH) };
}

export function roundName(t: Translator, ties: number): string {
  return t('tournament.round', { ties, entrants: 2 * ties });
}

/** The first few, and how many more. */
export function someNames(t: Translator, players: readonly Player[], most: number): string {
  const names = players.slice(0, most).map((player) => nameOf(t, withShortName(player)));
  return listed(t, players.length > most ? [...names, t('tournament.more', { people: players.length - most })] : names);
}
