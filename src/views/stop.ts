import * as z from 'zod/mini';
import { itemAt } from '../games/lists.js';
import type { Player } from '../games/players.js';
import type { Leaving, Stage } from '../games/rules.js';
import type { Translator } from '../text/translator.js';
import { confirmRow, select } from './components.js';
import { defineControls, OF_MATCH } from './controls.js';
import type { Page } from './page.js';
import { plainNameOf, shortened } from './user-text.js';

export const EVERY_GAME = 'all';
/** Discord's limit for a select, less the option for every game. */
const MOST_CHOICES = 24;
const LABEL_LENGTH = 100;
const MOST_NAMES = 6;

export const STOP = defineControls('stop', { which: { value: z.string() }, confirm: OF_MATCH, cancel: {} });

/** A game that `/stop` could mean, and what it would do. `end` is a moderator's. */
export interface Stoppable {
  readonly id: string;
  readonly game: string;
  readonly stage: Stage;
  readonly players: readonly Player[];
  readonly effect: Leaving | 'end';
}

/** A moderator may have two things to do with one game. */
export function choiceOf({ id, effect }: Pick<Stoppable, 'id' | 'effect'>): string {
  return effect === 'end' ? `end ${id}` : id;
}

export function whichToStop(t: Translator, games: readonly Stoppable[]): Page {
  const options = games.slice(0, MOST_CHOICES).map(({ id, game, stage, players, effect }) => ({
    value: choiceOf({ id, effect }),
    label: shortened(
      t('stop.choice', {
        game,
        stage,
        players: players
          .slice(0, MOST_NAMES)
          .map((player) => plainNameOf(t, player))
          .join(', '),
      }),
      LABEL_LENGTH,
    ),
    description: t(`stop.effect.${effect}`),
  }));
  const all = { value: EVERY_GAME, label: t('stop.every-game'), description: t('stop.effect.end') };
  const hasSeveralToEnd = games.filter(({ effect }) => effect === 'end').length > 1;
  return {
    content: t('stop.which'),
    rows: [select(t('stop.choose'), STOP.which({}), hasSeveralToEnd ? [...options, all] : options)],
  };
}

export function confirmLeaving(t: Translator, cost: string, match: string): Page {
  return { content: cost, rows: [confirmRow(t, STOP.confirm({ match }), STOP.cancel({}))] };
}

export function stopped(t: Translator, games: readonly Stoppable[]): Page {
  const { game, stage, effect } = itemAt(games, 0);
  if (games.length > 1) return { content: t('stop.ended-several', { games: games.length }) };
  if (effect === 'skip') return { content: t('stop.skipped') };
  return { content: t(effect === 'end' ? 'stop.ended' : 'stop.left', { game, stage }) };
}
