import { type APIModalInteractionResponseCallbackData, ComponentType, TextInputStyle } from 'discord.js';
import * as z from 'zod/mini';
import { MAX_ANGLE } from '../../games/smash/ballistics.js';
import { AVATARS } from '../../games/smash/field.js';
import { TURN_SECONDS } from '../../games/smash/lobby.js';
import type { Translator } from '../../text/translator.js';
import { type Button, button, buttons } from '../components.js';
import { defineControls, MODAL_FIELD, numberArg, OF_MATCH } from '../controls.js';
import { ENDING_CONTROLS } from '../ending.js';
import type { Row } from '../page.js';

const OF_TURN = { ...OF_MATCH, turn: numberArg };

export const SMASH = defineControls('smash', {
  help: OF_MATCH,
  enter: OF_MATCH,
  join: { ...OF_MATCH, value: z.enum(AVATARS) },
  length: { ...OF_MATCH, value: z.pipe(numberArg, z.literal(TURN_SECONDS)) },
  computer: OF_MATCH,
  'no-computer': OF_MATCH,
  start: OF_MATCH,
  leave: OF_MATCH,
  aim: { ...OF_TURN, degrees: numberArg },
  fire: OF_TURN,
  ask: OF_TURN,
  angle: { ...OF_TURN, value: z.string() },
  'set-angle': { ...OF_MATCH, value: z.string() },
  ...ENDING_CONTROLS,
});

/** With these steps no change of angle needs more than a handful of clicks. */
const STEPS = { fine: 1, medium: 4, coarse: 15 };

/** The rows stay, greyed, while a shot flies, so that the buttons never move under a thumb. */
export function aimingRows(t: Translator, match: string, turn: number, isLocked: boolean): Row[] {
  const aim = (label: string, degrees: number): Button =>
    button(label, SMASH.aim({ match, turn, degrees }), 'main', isLocked);
  const { fine, medium, coarse } = STEPS;
  return [
    buttons(
      aim(`◀◀◀ ${coarse}°`, coarse),
      aim(`◀◀ ${medium}°`, medium),
      aim(`${medium}° ▶▶`, -medium),
      aim(`${coarse}° ▶▶▶`, -coarse),
    ),
    buttons(
      aim(`◀ ${fine}°`, fine),
      button(`🔥 ${t('button.fire')}`, SMASH.fire({ match, turn }), 'danger', isLocked),
      aim(`${fine}° ▶`, -fine),
    ),
    buttons(
      button(t('button.exact-angle'), SMASH.ask({ match, turn }), 'plain', isLocked),
      button(t('button.leave'), SMASH.leave({ match })),
      button('?', SMASH.help({ match })),
    ),
  ];
}

/** Off turn, the angle only turns the player's gun. */
export function angleModal(
  t: Translator,
  match: string,
  turn: number,
  isOnTurn: boolean,
): APIModalInteractionResponseCallbackData {
  return {
    title: t('angle.title', { isOnTurn }),
    custom_id: (isOnTurn ? SMASH.angle({ match, turn }) : SMASH['set-angle']({ match })).customId,
    components: [
      {
        type: ComponentType.Label,
        label: t('angle.label'),
        description: t('angle.note', { isOnTurn }),
        component: {
          type: ComponentType.TextInput,
          custom_id: MODAL_FIELD,
          style: TextInputStyle.Short,
          max_length: 16,
          placeholder: '75',
        },
      },
    ],
  };
}

/** Takes `45`, ` 45° `, `45 deg` and `44,6` alike. */
export function parseAngle(typed: string): number | undefined {
  const digits = /^\s*\+?(\d+(?:[.,]\d*)?)\s*(?:°|o|deg(?:rees?)?)?\s*$/i.exec(typed.normalize('NFKC'))?.[1];
  const angle = Math.round(Number(digits?.replace(',', '.')));
  return angle <= MAX_ANGLE ? angle : undefined;
}
