import type { Translator } from '../../text/translator.js';
import type { Scene } from '../pictures/smash/subject.js';

export function windLine(t: Translator, wind: number): string {
  const strength = Math.abs(wind);
  return t('wind.line', {
    strength,
    side: wind < 0 ? 'left' : 'right',
    arrows: (wind < 0 ? '←' : '→').repeat(strength),
  });
}

export function windSign(t: Translator, wind: number): Scene['wind'] {
  return { arrows: wind, words: t('wind.sign', { strength: Math.abs(wind) }) };
}
