import type { Showing } from '../games/duel/pace.js';
import { button, buttons } from './controls.js';
import { ROUND_MS } from './duel/rounds.js';
import { COLOURS, type Page } from './page.js';
import { lines } from './text.js';

const GAMES = lines(
  '`/duel vampire medusa` watch a fight',
  '`/play` choose the fighters from a menu',
  '`/challenge` a duel of secret picks, against a friend or me',
  '`/series` five bouts, each fighter once: the game of skill',
  '`/smash` pumpkin artillery for two to six',
  '`/stop` leave your game in this channel',
);

const EXTRAS = lines(
  '`/odds` who beats whom, exactly',
  '`/stats` and `/leaderboard` this server’s records',
  '`/settings` how fast fights are shown',
  '`/forget` delete what I hold about you',
);

const RULES = lines(
  'A coin flip decides who strikes first. **Damage = attack − defense − armor**, and comes off strength. At 0 a fighter is out.',
  '`/play` explains each ability, and `?` explains Pumpkin Smash.',
);

const STORED =
  'Your Discord id, your display name and your results. A game’s details go after seven days. I cannot read messages.';

export const HELP: Page = {
  embeds: [
    {
      title: 'Fantasy Combat',
      fields: [
        { name: 'Play', value: GAMES },
        { name: 'Look up and manage', value: EXTRAS },
        { name: 'How a fight goes', value: RULES },
        { name: 'What is stored', value: STORED },
      ],
      color: COLOURS.calm,
    },
  ],
};

export const FORGET_QUESTION: Page = {
  content:
    'This takes you out of your running games, which counts as a forfeit, and deletes your name, records and ratings in **every** server. It cannot be undone.',
  rows: [buttons(button('Confirm', ['forget', 'confirm'], 'danger'), button('Cancel', ['forget', 'cancel']))],
};
export const FORGET_DONE: Page = { content: 'Done. I hold nothing about you now. Playing again starts a new record.' };
export const FORGET_CANCELLED: Page = { content: 'Nothing was deleted.' };

export function settingsPage({ pace, rounds }: Showing, isChanged: boolean): Page {
  const description = lines(
    `Pace: **${pace}**, ${pace === 'instant' ? 'the whole fight at once' : `a round every ${ROUND_MS[pace] / 1000} seconds`}`,
    `Rounds: **${rounds}**, ${rounds === 'all' ? 'every round stays in the channel' : 'one embed, replaced each round'}`,
    isChanged ? '\nThis applies from the next game.' : '\nChange them with the `pace` and `rounds` options.',
  );
  return { embeds: [{ title: isChanged ? 'Settings saved' : 'Settings', description, color: COLOURS.calm }] };
}
