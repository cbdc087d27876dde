import * as z from 'zod/mini';
import type { Bout } from '../../games/combat/fight.js';
import { itemAt } from '../../games/lists.js';
import { clamp } from '../../games/numbers.js';
import { lines } from '../../text/lists.js';
import type { Translator } from '../../text/translator.js';
import { pageTurner } from '../components.js';
import { type ControlId, numberArg, OF_MATCH } from '../controls.js';
import { lengthWithEmoji } from '../icons.js';
import { packed } from '../packing.js';
import { COLOURS, type Page } from '../page.js';
import { oneLine } from '../user-text.js';
import { storyOf, tellOpening, tellPairing, tellWinner } from './story.js';
import { tellStrikes } from './strikes.js';

/** With no page it opens the log, and with one it turns to that. */
export const LOG_CONTROL = { ...OF_MATCH, page: z.optional(numberArg) };

const DESCRIPTION_LIMITS = { size: 4096, items: Number.POSITIVE_INFINITY };
const GAP = '\n\n';

/** Every attack of these fights, a page at a time. */
export function logPage(
  t: Translator,
  bouts: readonly Bout[],
  wanted: number,
  turnTo: (page: number) => ControlId,
): Page {
  const sheets = bouts.flatMap((bout, index) => {
    const story = storyOf(t, bout);
    const rounds = story.rounds.map(
      (round, number) => `__**${t('fight.round', { round: number + 1 })}**__\n${tellStrikes(story, round)}`,
    );
    const parts = [lines(tellOpening(story), repeatLine(t, bout)), ...rounds, `🏆 **${tellWinner(story)}**`];
    const title = t(bouts.length > 1 ? 'log.bout-title' : 'log.title', {
      bout: index + 1,
      pairing: tellPairing(story),
    });
    const texts = packed(parts, (part) => lengthWithEmoji(part) + GAP.length, DESCRIPTION_LIMITS);
    return texts.map((text) => ({ title, description: text.join(GAP) }));
  });
  if (sheets.length === 0) return { content: t('log.empty') };
  const page = clamp(wanted, 0, sheets.length - 1);
  const footer = { text: t('log.page', { page: page + 1, pages: sheets.length }) };
  return {
    embeds: [{ ...itemAt(sheets, page), footer, color: COLOURS.calm }],
    rows: pageTurner(t, turnTo, page, page < sheets.length - 1),
  };
}

/** The whole command, since a seed gives another fight if the fighters change sides. A seed holds no backtick. */
export function repeatLine(t: Translator, { fighters, seed }: Bout): string {
  const command = `/duel fighters:${fighters.join(' ')} seed:${oneLine(seed)}`;
  return `-# ${t('fight.repeat', { command: `\`${command}\`` })}`;
}
