import type { FighterId } from '../games/combat/roster.js';
import { clamp } from '../games/numbers.js';
import { remembered } from '../games/remembered.js';
import type { Pair, Side } from '../games/sides.js';

/**
 * Views write icons as tokens, which become the application's own emoji, or Unicode, only as a page is sent.
 * A token is set off by control characters, which no user's text keeps.
 */
const [OPEN, CLOSE] = ['\u0001', '\u0002'];
const TOKEN = new RegExp(`${OPEN}\\w+${CLOSE}`, 'g');
/** Of `<:name_fc0000:id>`, all but the name. */
const EMOJI_OVERHEAD = 31;

export const BAR_CELLS = 4;
export const STEPS_PER_CELL = 4;
const UNICODE_BAR_CELLS = 5;

/** Side 0 is orange and side 1 blue, everywhere. */
const SIDE_LETTERS: Pair<string> = ['a', 'b'];
/** They differ in shape as well as colour. */
export const MARKS: Pair<string> = ['🟠', '🔷'];
const UNICODE_CELLS: Pair<string> = ['🟧', '🟦'];

const UNICODE = {
  charm: '🦇',
  glare: '🐍',
  mob: '👥',
  hogwarts: '⚡',
  soul: '🔮',
  knockout: '💀',
  batman: '🦇',
  joker: '🃏',
  'mr-angry': '💢',
  'mike-wazowski': '👁️',
  captain: '⚓',
  casper: '👻',
  pie: '🥧',
} as const;

interface Icon {
  /** The names of the emoji that make it up, which are those of the files in `assets/rendered/emoji`. */
  readonly emoji: readonly string[];
  readonly unicode: string;
}

const icons = new Map<string, Icon>();

export function icon(name: keyof typeof UNICODE): string {
  return tokenFor(emojiName(name), () => ({ emoji: [emojiName(name)], unicode: UNICODE[name] }));
}

/** In its side's colour, which tells two of a kind apart. */
export function face(fighter: FighterId, side: Side): string {
  const name = faceName(fighter, side);
  return tokenFor(name, () => ({ emoji: [name], unicode: MARKS[side] }));
}

/** Empty only if `share` is 0. */
export function bar(share: number, side: Side): string {
  const most = BAR_CELLS * STEPS_PER_CELL;
  const steps = Math.ceil(clamp(share, 0, 1) * most);
  const filled = Math.ceil((steps / most) * UNICODE_BAR_CELLS);
  return tokenFor(`bar_${side}_${steps}`, () => ({
    emoji: Array.from({ length: BAR_CELLS }, (_, cell) =>
      cellName(clamp(steps - cell * STEPS_PER_CELL, 0, STEPS_PER_CELL), side),
    ),
    unicode: UNICODE_CELLS[side].repeat(filled) + '⬛'.repeat(UNICODE_BAR_CELLS - filled),
  }));
}

/** Short, because each use of an emoji spends its name from a message's 6,000 characters. */
export function emojiName(id: string): string {
  return id.replace('-', '');
}

export function faceName(fighter: FighterId, side: Side): string {
  return `${fighter.split('-')[0]}_${SIDE_LETTERS[side]}`;
}

export function cellName(steps: number, side: Side): string {
  return `${SIDE_LETTERS[steps === 0 ? 0 : side]}${steps}`;
}

/** Makes what turns a text's icons into emoji. `markupOf` gives one's `<:name:id>`, and without it they become Unicode. */
export function iconWriter(markupOf?: (emoji: string) => string): (text: string) => string {
  const written = new Map<string, string>();
  const write = (token: string): string =>
    remembered(written, token, () => {
      const { emoji = [], unicode = '' } = icons.get(token.slice(1, -1)) ?? {};
      return markupOf ? emoji.map(markupOf).join('') : unicode;
    });
  return (text) => text.replace(TOKEN, write);
}

export const withUnicode = iconWriter();
const withLongestMarkup = iconWriter((name) => name.padEnd(name.length + EMOJI_OVERHEAD));

/** As Discord would count it with the application's emoji, so that a fight is split the same with and without them. */
export function lengthWithEmoji(text: string): number {
  return withLongestMarkup(text).length;
}

function tokenFor(name: string, make: () => Icon): string {
  remembered(icons, name, make);
  return OPEN + name + CLOSE;
}
