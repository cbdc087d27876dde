import type { Player } from '../games/game.js';

const ZERO_WIDTH_SPACE = '\u200b';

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

export function nameOf({ name }: Player): string {
  return escaped(name) || 'Someone';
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

/** Discord's clients keep this up to date by themselves: "in 8 seconds". */
export function countdown(epochMs: number): string {
  return `<t:${Math.round(epochMs / 1000)}:R>`;
}

export function lines(...parts: (string | false | undefined)[]): string {
  return parts.filter((part) => typeof part === 'string').join('\n');
}
