import type { Avatar, Entrant } from '../../games/smash/board.js';
import { nameOf } from '../text.js';

export const AVATAR_LORE: Record<Avatar, { readonly name: string; readonly mark: string; readonly blurb: string }> = {
  batman: { name: 'Batman', mark: '🦇', blurb: 'Orphaned on the vine. Has sworn to squash Joker.' },
  joker: { name: 'Joker', mark: '🃏', blurb: 'Nobody knows which patch he came from. Cannot stand Batman.' },
  'mr-angry': { name: 'Mr. Angry', mark: '💢', blurb: 'They came with a carving knife. He said no.' },
  'mike-wazowski': { name: 'Mike Wazowski', mark: '👁️', blurb: 'Failed at scaring, so he took up artillery.' },
  captain: { name: 'Captain', mark: '⚓', blurb: 'A retired sailor with a cannon and a free evening.' },
  casper: { name: 'Casper', mark: '👻', blurb: 'Too friendly to scare anyone. Says sorry after each shot.' },
};

/** Computers go by their avatars, to be told apart. */
export function entrantName({ player, avatar }: Entrant): string {
  return player.isComputer ? `${AVATAR_LORE[avatar].name} (CPU)` : nameOf(player);
}

export function markedName(entrant: Entrant): string {
  return `${AVATAR_LORE[entrant.avatar].mark} **${entrantName(entrant)}**`;
}
