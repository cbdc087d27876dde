import type { Player } from '../games/players.js';
import type { Translator } from '../text/translator.js';

const ZERO_WIDTH_SPACE = '\u200b';
/** The blocks that Unicode reserves for such scripts. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Without line breaks, or the marks that would reverse the text around it. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, ' ').trim();
}

/** Anything that a user typed, made so that Discord shows it as typed: no markdown, mention, link or emoji code. */
export function escaped(text: string): string {
  return oneLine(text)
    .replace(/[\\*_~`|<>#[\]()+-]/g, '\\$&')
    .replace(/[@:.](?!$)/g, `$&${ZERO_WIDTH_SPACE}`);
}

/** False for a name made of blanks, fillers and marks, which Discord allows. */
export function isVisible(text: string): boolean {
  return /[^\p{Default_Ignorable_Code_Point}\p{White_Space}\p{Cc}\p{M}\u2800]/u.test(text);
}

/** For where Discord reads markdown. */
export function nameOf(t: Translator, player: Player): string {
  return written(t, player, escaped);
}

/** For where it does not, as in a select. */
export function plainNameOf(t: Translator, player: Player): string {
  return written(t, player, oneLine);
}

export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text;
}

function written(t: Translator, { name, isComputer }: Player, clean: (name: string) => string): string {
  if (!isVisible(name)) return t(isComputer ? 'player.computer' : 'player.someone');
  // Left as it is, a name that reads from right to left would reorder the numbers and names beside it.
  return RIGHT_TO_LEFT.test(name) ? `\u2068${clean(name)}\u2069` : clean(name);
}
