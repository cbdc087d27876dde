import { pointsOf } from '../../games/combat/stakes.js';
import { itemAt } from '../../games/lists.js';
import { bySide, opposite, type Side } from '../../games/sides.js';
import type { Tie } from '../../games/tournament/bracket.js';
import { currentRound, type StartedTournament } from '../../games/tournament/state.js';
import type { Translator } from '../../text/translator.js';
import type { Picture } from '../page.js';
import type { BracketCard, BracketSlot } from '../pictures/cards/subject.js';
import { nameLabel } from '../pictures/name-label.js';
import { plainNameOf, shortened } from '../user-text.js';
import { entrantAt, roundName } from './names.js';

/** A phone has room for three rounds side by side. Earlier than that, only the present round is shown. */
const TREE_TIES = 4;
const ALT_LENGTH = 1024;

export function bracketPicture(t: Translator, state: StartedTournament): Picture {
  const current = currentRound(state);
  const played =
    current.ties.length > TREE_TIES ? [current] : state.rounds.filter(({ ties }) => ties.length <= TREE_TIES);
  const slotOf = (tie: Tie, side: Side): BracketSlot => {
    const entrant = tie.entrants[side];
    if (entrant === null) return { label: { text: t('tournament.bye') }, isOut: true };
    const isOut = itemAt(state.competitors, entrant).hasLeft || tie.winner === opposite(side);
    return {
      label: nameLabel(t, entrantAt(t, state, entrant), entrant + 1),
      isOut,
      points: tie.fought && pointsOf(tie.fought.winners)[side],
    };
  };
  const rounds: BracketCard['rounds'][number][] = played.map((round) => ({
    name: roundName(t, round.ties.length),
    ties: round.ties.map((tie, index) => ({
      slots: bySide((side) => slotOf(tie, side)),
      isFeatured: round === current && index === round.featured,
    })),
  }));
  for (let ties = current.ties.length / 2; ties >= 1 && current.ties.length <= TREE_TIES; ties /= 2)
    rounds.push({ name: roundName(t, ties), ties: Array.from({ length: ties }, () => ({ isFeatured: false })) });
  const pairings = current.ties.map(({ entrants }) => {
    const [first, second] = bySide((side) =>
      entrants[side] === null ? t('tournament.bye') : plainNameOf(t, entrantAt(t, state, entrants[side] ?? 0)),
    );
    return t('fight.pairing', { first, second });
  });
  const alt = t('tournament.bracket-alt', { round: roundName(t, current.ties.length), pairings: pairings.join('; ') });
  return { subject: { kind: 'bracket', rounds }, alt: shortened(alt, ALT_LENGTH) };
}
