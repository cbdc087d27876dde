import { FIGHTER_IDS } from '../../../games/combat/roster.js';
import { PANEL, type Pen } from '../art.js';
import { slab } from '../shapes.js';
import { type Drawing, Sheet } from '../sheet.js';
import { drawChampionCard } from './champion.js';
import { drawDuelCard } from './duel.js';
import { CARD } from './heading.js';
import { portraitOf } from './portraits.js';
import { drawSeriesCard } from './series.js';
import type { CardSubject } from './subject.js';

const sheet = new Sheet(CARD.width, CARD.height, drawEveryColour);

export function drawCard(card: CardSubject): Drawing {
  return sheet.still((pen) => {
    if (card.kind === 'duel') drawDuelCard(pen, card);
    else if (card.kind === 'series') drawSeriesCard(pen, card);
    else drawChampionCard(pen, card);
  });
}

/** A duel's card, with the other four fighters over its verdict and its curve. */
function drawEveryColour(pen: Pen): void {
  drawDuelCard(pen, {
    kind: 'duel',
    fighters: ['vampire', 'barbarian'],
    fates: ['won', 'stone'],
    names: [{ text: '0123456' }, { text: '0123456' }],
    verdict: ['0123456', '0123456'],
    badge: '0123456',
    caption: '0123456',
    chances: [0.5, 0.2, 1],
    marks: [{ round: 1, label: '0123' }],
  });
  slab(pen, { left: 0, top: 390, right: 100, bottom: 420 }, 0, PANEL);
  FIGHTER_IDS.forEach((fighter, index) => {
    pen.drawImage(portraitOf(fighter, 'won', 'large'), 20 + index * 95, 240, 90, 90);
    pen.drawImage(portraitOf(fighter, 'beaten', 'small'), 20 + index * 95, 330, 30, 30);
  });
}
