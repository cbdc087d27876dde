import { remembered } from '../games/remembered.js';
import type { Translator } from './translator.js';

const formats = new Map<string, Intl.NumberFormat>();

/** With a real minus sign. */
export function decimal(t: Translator, value: number, decimals = 0): string {
  const isWhole = decimals === 0 && Number.isInteger(value);
  return (isWhole ? String(value) : formatOf(t, 'decimal', decimals).format(value)).replace('-', '−');
}

/** Always with its sign. */
export function signed(t: Translator, value: number, decimals = 0): string {
  return `${value < 0 ? '−' : '+'}${decimal(t, Math.abs(value), decimals)}`;
}

/** A chance that is not 0 or 1 never prints as if it were. */
export function percent(t: Translator, chance: number, decimals = 0): string {
  if (chance <= 0 || chance >= 1) return formatOf(t, 'percent', 0).format(chance);
  const rarer = Math.min(chance, 1 - chance);
  const digits = Math.max(decimals, rarer < 0.01 ? 1 : 0);
  const step = 10 ** -(digits + 2);
  const format = formatOf(t, 'percent', digits);
  if (rarer >= step) return format.format(chance);
  return chance < 0.5 ? `<${format.format(step)}` : `>${format.format(1 - step)}`;
}

function formatOf({ language }: Translator, style: 'decimal' | 'percent', digits: number): Intl.NumberFormat {
  const options = { style, minimumFractionDigits: digits, maximumFractionDigits: digits, useGrouping: false };
  return remembered(formats, `${language} ${style} ${digits}`, () => new Intl.NumberFormat(language, options));
}
