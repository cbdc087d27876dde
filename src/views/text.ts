import type { Player } from '../games/game.js';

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
export function nameOf({ name }: Player): string {
  return isVisible(name) ? isolated(escaped(name)) : 'Someone';
}

/** For where it does not, as in a select. */
export function plainNameOf({ name }: Player): string {
  return isVisible(name) ? isolated(oneLine(name)) : 'Someone';
}

/** Left as it is, a name that reads from right to left would reorder the numbers and names beside it. */
function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** A chance that is not 0 or 1 never prints as if it were. */
export function percent(chance: number, decimals = 0): string {
  if (chance <= 0 || chance >= 1) return chance <= 0 ? '0%' : '100%';
  const rarer = Math.min(chance, 1 - chance);
  const digits = Math.max(decimals, rarer < 0.01 ? 1 : 0);
  const step = 10 ** -digits;
  if (rarer * 100 < step) return chance < 0.5 ? `<${step.toFixed(digits)}%` : `>${(100 - step).toFixed(digits)}%`;
  return `${(chance * 100).toFixed(digits)}%`;
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

/** With a real minus sign. */
export function number(value: number): string {
  return String(value).replace('-', '−');
}

export function listed(items: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** Shows as "in 8 seconds". It may not tick on a phone, so the length of a clock is also given in words. */
export function countdown(epochMs: number): string {
  return `<t:${Math.round(epochMs / 1000)}:R>`;
}

export function lines(...parts: (string | false | undefined)[]): string {
  return parts.filter((part) => typeof part === 'string').join('\n');
}
