import type { APISelectMenuOption } from 'discord.js';
import * as z from 'zod/mini';
import { CHOICES, type Choice } from '../../games/combat/names.js';
import { FIGHTER_IDS } from '../../games/combat/roster.js';
import { type Pair, SIDES, type Side } from '../../games/sides.js';
import { lines, listed } from '../../text/lists.js';
import type { Translator } from '../../text/translator.js';
import { button, buttons, select } from '../components.js';
import { defineControls, sideArg } from '../controls.js';
import { face, MARKS } from '../icons.js';
import { COLOURS, type Page } from '../page.js';
import { abilityLine, fighterName, fighterOption, statLines } from './fighters.js';

const CHOSEN = { first: z.optional(z.enum(CHOICES)), second: z.optional(z.enum(CHOICES)) };

/** The menu is not stored: its controls carry both choices. */
export const MENU = defineControls('play', {
  choose: { ...CHOSEN, side: sideArg, value: z.enum(CHOICES) },
  fight: CHOSEN,
});

export function menuPage(t: Translator, choices: Pair<Choice | undefined>): Page {
  const [first, second] = choices;
  const fields = FIGHTER_IDS.map((id) => ({
    name: fighterName(t, id),
    value: lines(`${face(id, 0)} *${t(`fighter.${id}.who`)}*`, ...statLines(t, id), abilityLine(t, id)),
  }));
  const selects = SIDES.map((side) => {
    const options = CHOICES.map((choice) => ({ ...optionFor(t, choice, side), default: choice === choices[side] }));
    return select(
      `${MARKS[side]} ${t(side === 0 ? 'menu.first' : 'menu.second')}`,
      MENU.choose({ first, second, side }),
      options,
    );
  });
  return {
    embeds: [{ title: t('menu.title'), fields, footer: { text: t('menu.empty-side') }, color: COLOURS.calm }],
    rows: [...selects, buttons(button(t('button.fight'), MENU.fight({ first, second }), 'go'))],
    picture: {
      subject: { kind: 'roster' },
      alt: t('menu.alt', {
        fighters: listed(
          t,
          FIGHTER_IDS.map((id) => fighterName(t, id)),
        ),
      }),
    },
  };
}

function optionFor(t: Translator, choice: Choice, side: Side): APISelectMenuOption {
  return choice === 'random'
    ? { label: t('menu.random'), value: choice, description: t('menu.random-does') }
    : fighterOption(t, choice, side);
}
