import { html, type TemplateResult } from 'lit';

const FORMATS: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};
const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** Draws `<t:SECONDS:FORMAT>`. It is part of the bot's sentence, so it follows the reader's language. */
export function timeView(epochSeconds: number, format: string, language: string): TemplateResult {
  const date = new Date(epochSeconds * 1000);
  if (Number.isNaN(date.getTime())) return html`Invalid date`;
  const text = format === 'R' ? relative(date, language) : date.toLocaleString(language, FORMATS[format]);
  return html`<time class="stamp" datetime=${date.toISOString()} lang=${language} ?data-relative=${format === 'R'} .textContent=${text}></time>`;
}

/** Relative times count by themselves, with no edit and no redraw of their message. */
export function refreshTimes(): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>('time[data-relative]')) {
    const text = relative(new Date(time.dateTime), time.lang);
    if (time.textContent !== text) time.textContent = text;
  }
}

function relative(date: Date, language: string): string {
  const seconds = Math.round((date.getTime() - Date.now()) / 1000);
  const [unit, length] = UNITS.find(([, least]) => Math.abs(seconds) >= least) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / length), unit);
}
