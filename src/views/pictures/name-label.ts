import { FORGOTTEN, type Player } from '../../games/players.js';
import type { Translator } from '../../text/translator.js';

/** What the bundled font has: Latin, Vietnamese and Cyrillic. Anything else would draw as a box. */
export const DRAWABLE =
  /[\u0020-\u007e\u00a1-\u00ac\u00ae-\u0148\u014a-\u017e\u01a0\u01a1\u01af\u01b0\u0218-\u021b\u0400-\u045f\u0490\u0491\u1ea0-\u1ef9\u2019]/gu;

/** A player's name for a picture. A person has a number too, which is drawn if two names would look the same. */
export interface NameLabel {
  readonly text: string;
  readonly number?: number;
}

export function nameLabel(t: Translator, { id, name, isComputer }: Player, number: number): NameLabel {
  const computer = t('picture.computer');
  if (isComputer) return { text: computer };
  if (id === FORGOTTEN.id) return { text: t('player.someone'), number };
  const kept = (name.normalize('NFKC').match(DRAWABLE) ?? []).join('').replace(/ +/g, ' ').trim();
  const isUsable = /[\p{L}\p{N}]/u.test(kept) && kept.toLowerCase() !== computer.toLowerCase();
  return { text: isUsable ? kept : t('picture.player', { number }), number };
}
