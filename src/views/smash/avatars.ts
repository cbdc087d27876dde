import { AVATARS, type Avatar, type Entrant } from '../../games/smash/field.js';
import type { Translator } from '../../text/translator.js';
import { icon } from '../icons.js';
import { type NameLabel, nameLabel } from '../pictures/name-label.js';
import { nameOf } from '../user-text.js';

export function avatarName(t: Translator, avatar: Avatar): string {
  return t(`avatar.${avatar}.name`);
}

/** Computers go by their avatars, to be told apart. */
export function entrantName(t: Translator, { player, avatar }: Entrant): string {
  return player.isComputer ? t('player.computer-as', { name: avatarName(t, avatar) }) : nameOf(t, player);
}

export function markedName(t: Translator, entrant: Entrant): string {
  return `${icon(entrant.avatar)} **${entrantName(t, entrant)}**`;
}

/** People are numbered by costume, so that each keeps their number from the lobby to the ending. */
export function entrantLabels(t: Translator, entrants: readonly Entrant[]): NameLabel[] {
  const people = AVATARS.filter((avatar) =>
    entrants.some((entrant) => entrant.avatar === avatar && !entrant.player.isComputer),
  );
  return entrants.map(({ player, avatar }) => nameLabel(t, player, people.indexOf(avatar) + 1));
}
