import type { APISelectMenuOption } from 'discord.js';
import { CHOICES, type Choice } from '../../games/duel/names.js';
import { FIGHTER_IDS, fighterName } from '../../games/duel/roster.js';
import { type Pair, SIDES } from '../../games/lists.js';
import { button, buttons, select } from '../controls.js';
import { COLOURS, type Page } from '../page.js';
import { lines, listed } from '../text.js';
import { fighterOption } from './invitation.js';
import { abilityLine, LORE, MARKS, statLine } from './lore.js';

const PLACEHOLDERS: Pair<string> = [`${MARKS[0]} First fighter`, `${MARKS[1]} Second fighter`];

/** The menu is not stored: its controls carry both choices. */
export function menuPage(choices: Pair<Choice | undefined>): Page {
  const carried = choices.map((choice) => choice ?? '');
  const fields = FIGHTER_IDS.map((id) => ({
    name: fighterName(id),
    value: lines(`*${LORE[id].who}*`, statLine(id, '\n'), abilityLine(id)),
  }));
  const selects = SIDES.map((side) => {
    const options = CHOICES.map((choice) => ({ ...optionFor(choice), default: choice === choices[side] }));
    return select(PLACEHOLDERS[side], ['play', 'choose', ...carried, side], options);
  });
  return {
    embeds: [
      {
        title: 'Choose two fighters',
        fields,
        footer: { text: 'A side that you leave empty gets a random fighter.' },
        color: COLOURS.calm,
      },
    ],
    rows: [...selects, buttons(button('Fight', ['play', 'fight', ...carried], 'go'))],
    picture: {
      subject: { kind: 'roster' },
      slot: 'image',
      alt: `Portraits of ${listed(FIGHTER_IDS.map(fighterName))}`,
    },
  };
}

function optionFor(choice: Choice): APISelectMenuOption {
  return choice === 'random'
    ? { label: 'Random', value: choice, description: 'Let the dice decide' }
    : fighterOption(choice);
}
