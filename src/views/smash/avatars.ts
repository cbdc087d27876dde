import { AVATARS, type Avatar, type Entrant } from '../../games/smash/field.js';
import { lines, listed } from '../../text/lists.js';
import type { Translator } from '../../text/translator.js';
import { icon } from '../icons.js';
import { inGroupsOf } from '../packing.js';
import { type NameLabel, nameLabel } from '../pictures/name-label.js';
import { nameOf } from '../user-text.js';

const FIGURES_IN_A_LINE = 3;

export function avatarName(t: Translator, avatar: Avatar): string {
  return t(`avatar.${avatar}.name`);
}

/** Computers go by their avatars, to be told apart. */
export function entrantName(t: Translator, { player, avatar }: Entrant): string {
  return player.isComputer ? t('player.computer-as', { name: avatarName(t, avatar) }) : nameOf(t, player);
}

/** For a sentence about one of them or several. */
export function namesOf(t: Translator, entrants: readonly Entrant[]): { names: string; count: number } {
  return {
    names: listed(
      t,
      entrants.map((entrant) => entrantName(t, entrant)),
    ),
    count: entrants.length,
  };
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

/** A few to a line, since a phone may break a longer one between an emoji and its number. */
export function figuresByAvatar(figures: readonly { avatar: Avatar; figure: string }[]): string {
  const entries = figures.map(({ avatar, figure }) => `${icon(avatar)} **${figure}**`);
  return lines(...inGroupsOf(FIGURES_IN_A_LINE, entries).map((line) => line.join(' ')));
}
