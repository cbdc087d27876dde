import type { APISelectMenuOption } from 'discord.js';
import * as z from 'zod/mini';
import { chanceOf } from '../../games/combat/odds.js';
import { FIGHTER_IDS, type FighterId } from '../../games/combat/roster.js';
import { remainingFighters, type Series, type StartedSeries } from '../../games/series/series.js';
import { opposite, SIDES, type Side } from '../../games/sides.js';
import { percent } from '../../text/numbers.js';
import type { Translator } from '../../text/translator.js';
import { fighterName, fighterOption } from '../combat/fighters.js';
import { INVITATION_CONTROLS } from '../combat/invitation.js';
import { LOG_CONTROL } from '../combat/log.js';
import { button, buttons, select } from '../components.js';
import { defineControls, numberArg, OF_MATCH, sideArg } from '../controls.js';
import { ENDING_CONTROLS, endingRows } from '../ending.js';
import { MARKS } from '../icons.js';
import type { Row, ShownMatch } from '../page.js';
import { plainNameOf, shortened } from '../user-text.js';

export const SERIES = defineControls('series', {
  ...INVITATION_CONTROLS,
  ...ENDING_CONTROLS,
  field: { ...OF_MATCH, bout: numberArg, side: sideArg, value: z.enum(FIGHTER_IDS) },
  log: LOG_CONTROL,
  // The same as `log`. Posted messages have both.
  'log-so-far': LOG_CONTROL,
});

const DESCRIPTION_LENGTH = 100;

export function seriesRows(t: Translator, shown: ShownMatch<Series>, { players, bouts, phase }: StartedSeries): Row[] {
  const match = shown.id;
  const log = button(t('button.log'), SERIES.log({ match }));
  if (phase === 'finished') return endingRows(t, SERIES, shown, [log]);
  const selects = SIDES.filter((side) => !players[side].isComputer).map((side) =>
    select(
      `${MARKS[side]} ${t('series.pick', { name: plainNameOf(t, players[side]) })}`,
      SERIES.field({ match, bout: bouts.length, side }),
      remainingFighters(bouts, side).map((id) =>
        optionWithChances(t, id, side, remainingFighters(bouts, opposite(side))),
      ),
      phase === 'fighting',
    ),
  );
  return [...selects, buttons(log)];
}

/** Its chance against each of `opponents`, best first. Against its own kind that is always even, and is left out for room. */
export function optionWithChances(
  t: Translator,
  fighter: FighterId,
  side: Side,
  opponents: readonly FighterId[],
): APISelectMenuOption {
  const chances = opponents
    .filter((opponent) => opponent !== fighter)
    .map((opponent) => ({ name: fighterName(t, opponent), chance: chanceOf([fighter, opponent], 0) }))
    .sort((a, b) => b.chance - a.chance)
    .map(({ name, chance }) => `${name} ${percent(t, chance)}`);
  return {
    ...fighterOption(t, fighter, side),
    description: shortened(t('series.beats', { chances: chances.join(', ') }), DESCRIPTION_LENGTH),
  };
}
