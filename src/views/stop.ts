import type { GameKind, Leaving, Player, Stage } from '../games/game.js';
import { button, buttons, select } from './controls.js';
import { GAME_NAMES } from './notices.js';
import type { Page } from './page.js';
import { listed, plainNameOf } from './text.js';

export const EVERY_GAME = 'all';
/** Discord's limit for a select, less the option for every game. */
const MOST_CHOICES = 24;
const LABEL_LENGTH = 100;

/** A game that `/stop` could mean, and what it would do. `end` is a moderator's. */
export interface Stoppable {
  readonly id: string;
  readonly kind: GameKind;
  readonly stage: Stage;
  readonly players: readonly Player[];
  readonly effect: Leaving | 'end';
}

const EFFECTS: Record<Stoppable['effect'], string> = {
  skip: 'Show the rest at once',
  withdraw: 'Leave it, at no cost',
  forfeit: 'Leave it, which counts as a loss',
  end: 'End it for everyone',
};

export const STAYED: Page = { content: 'You are still in the game.' };

export function whichToStop(games: readonly Stoppable[]): Page {
  const options = games.slice(0, MOST_CHOICES).map((game) => ({
    value: game.id,
    label: shortened(`The ${thingOf(game)}: ${game.players.map(plainNameOf).join(', ')}`),
    description: EFFECTS[game.effect],
  }));
  const all = { value: EVERY_GAME, label: 'Every game that is not yours', description: 'End them for everyone' };
  const hasSeveralToEnd = games.filter(({ effect }) => effect === 'end').length > 1;
  return {
    content: 'Which game do you mean?',
    rows: [select('Choose a game', ['stop', 'which'], hasSeveralToEnd ? [...options, all] : options)],
  };
}

export function confirmLeaving(kind: GameKind, matchId: string): Page {
  return {
    content: `Leaving the ${GAME_NAMES[kind]} counts as a loss. Its clock is still running.`,
    rows: [buttons(button('Confirm', ['stop', 'confirm', matchId], 'danger'), button('Cancel', ['stop', 'cancel']))],
  };
}

export function stopped(games: readonly Stoppable[]): Page {
  const things = listed([...new Set(games.map((game) => `the ${thingOf(game)}`))]);
  const words = {
    skip: 'The dice were already rolled, so here is the rest.',
    withdraw: `You left ${things}.`,
    forfeit: `You left ${things}.`,
    end: `You ended ${things}.`,
  };
  return { content: words[games[0]?.effect ?? 'end'] };
}

function thingOf({ kind, stage }: Stoppable): string {
  if (stage === 'inviting') return `invitation to a ${GAME_NAMES[kind]}`;
  return stage === 'gathering' ? `lobby of a ${GAME_NAMES[kind]}` : GAME_NAMES[kind];
}

function shortened(label: string): string {
  return label.length > LABEL_LENGTH ? `${label.slice(0, LABEL_LENGTH - 1).toWellFormed()}…` : label;
}
