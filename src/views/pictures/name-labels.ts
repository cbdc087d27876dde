import { AVATARS, type Entrant } from '../../games/smash/board.js';
import type { Pen } from './art.js';
import { drawable, shortened } from './lettering.js';

const COMPUTER_LABEL = 'CPU';

/** Each entrant's name as it is drawn in this much room. No two people share one, and none reads as a computer's. */
export function nameLabels(pen: Pen, entrants: readonly Entrant[], room: { size: number; maxWidth: number }): string[] {
  // By costume, so that a person keeps their number from the lobby to the ending.
  const people = entrants
    .filter(({ player }) => !player.isComputer)
    .sort((a, b) => AVATARS.indexOf(a.avatar) - AVATARS.indexOf(b.avatar));
  const plain = people.map(({ player }, index) => shortened(pen, drawable(player.name) ?? `Player ${index + 1}`, room));
  const isUnclear = (label: string): boolean =>
    label.toUpperCase() === COMPUTER_LABEL || plain.indexOf(label) !== plain.lastIndexOf(label);
  const areAllClear = !plain.some(isUnclear);
  const labels = plain.map((label, index) => (areAllClear ? label : shortened(pen, `${index + 1} ${label}`, room)));
  return entrants.map((entrant) => labels[people.indexOf(entrant)] ?? COMPUTER_LABEL);
}
