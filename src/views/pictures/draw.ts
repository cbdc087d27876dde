import type { Drawing } from './sheet.js';
import type { DrawnSubject } from './subject.js';

/** Each family's art is loaded when it is first needed, so that a bot that only shows duels holds no pumpkins. */
export async function draw(subject: DrawnSubject): Promise<Drawing> {
  switch (subject.kind) {
    case 'odds':
      return (await import('./heat-map.js')).drawHeatMap(subject);
    case 'bracket':
      return (await import('./cards/bracket.js')).drawBracket(subject);
    case 'champion':
    case 'duel':
    case 'series':
      return (await import('./cards/draw.js')).drawCard(subject);
    default:
      return (await import('./smash/draw.js')).drawSmash(subject);
  }
}
