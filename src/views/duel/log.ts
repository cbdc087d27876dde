import type { Bout } from '../../games/duel/fight.js';
import { clamp, itemAt } from '../../games/lists.js';
import { type ControlId, pageTurner } from '../controls.js';
import { packed } from '../packing.js';
import { COLOURS, type Page } from '../page.js';
import { oneLine } from '../text.js';
import { storyOf, tellOpening, tellStrikes, tellWinner } from './story.js';

const DESCRIPTION_LIMITS = { size: 4096, items: Number.POSITIVE_INFINITY };
const GAP = '\n\n';

/** Every attack of these fights, in pages that `turner` leafs through. */
export function logPage(bouts: readonly Bout[], wanted: number, turner: ControlId): Page {
  const sheets = bouts.map(storyOf).flatMap((story, index) => {
    const rounds = story.rounds.map((round, number) => `__Round ${number + 1}__\n${tellStrikes(story, round)}`);
    const parts = [tellOpening(story), ...rounds, `🏆 **${tellWinner(story)}**\n${repeatLine(story)}`];
    const title = `${bouts.length > 1 ? `Bout ${index + 1}` : 'Log'}: ${story.corners.map(({ name }) => name).join(' vs ')}`;
    const texts = packed(parts, (part) => part.length + GAP.length, DESCRIPTION_LIMITS);
    return texts.map((text) => ({ title, description: text.join(GAP) }));
  });
  if (sheets.length === 0) return { content: 'No bout has finished yet. Press Log again when one has.' };
  const page = clamp(wanted, 0, sheets.length - 1);
  const footer = { text: `Page ${page + 1} of ${sheets.length}` };
  return {
    embeds: [{ ...itemAt(sheets, page), footer, color: COLOURS.calm }],
    rows: pageTurner(turner, page, page < sheets.length - 1),
  };
}

/** The whole command, since a seed gives another fight if the fighters change sides. A seed holds no backtick. */
export function repeatLine({ fighters, seed }: Bout): string {
  return `Repeat it: \`/duel fighters:${fighters.join(' ')} seed:${oneLine(seed)}\``;
}
