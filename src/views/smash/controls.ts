import type { APIModalInteractionResponseCallbackData } from 'discord.js';
import * as z from 'zod/mini';
import { AVATARS } from '../../games/smash/field.js';
import { LEVELS, MODES, secondsShape } from '../../games/smash/options.js';
import type { Translator } from '../../text/translator.js';
import { button } from '../components.js';
import { defineControls, numberArg, OF_MATCH } from '../controls.js';
import { ENDING_CONTROLS } from '../ending.js';
import type { Row } from '../page.js';
import { aimingRows, angleModal } from './aiming.js';

const OF_TURN = { ...OF_MATCH, turn: numberArg };

export const SMASH = defineControls('smash', {
  help: OF_MATCH,
  enter: OF_MATCH,
  join: { ...OF_MATCH, value: z.enum(AVATARS) },
  length: { ...OF_MATCH, value: z.pipe(numberArg, secondsShape) },
  mode: { ...OF_MATCH, value: z.enum(MODES) },
  level: { ...OF_MATCH, level: z.enum(LEVELS) },
  computer: OF_MATCH,
  'no-computer': OF_MATCH,
  start: OF_MATCH,
  leave: OF_MATCH,
  aim: { ...OF_TURN, degrees: numberArg },
  fire: OF_TURN,
  ask: OF_TURN,
  angle: { ...OF_TURN, value: z.string() },
  'set-angle': { ...OF_MATCH, value: z.string() },
  storm: OF_MATCH,
  ...ENDING_CONTROLS,
});

export function turnRows(t: Translator, match: string, turn: number, isLocked: boolean): Row[] {
  const controls = {
    aim: (degrees: number) => SMASH.aim({ match, turn, degrees }),
    fire: SMASH.fire({ match, turn }),
    ask: SMASH.ask({ match, turn }),
  };
  const others = [button(t('button.leave'), SMASH.leave({ match })), button('?', SMASH.help({ match }))];
  return aimingRows(t, controls, isLocked, others);
}

/** Off turn, the angle only turns the player's gun. */
export function turnModal(
  t: Translator,
  match: string,
  turn: number,
  isOnTurn: boolean,
): APIModalInteractionResponseCallbackData {
  const control = isOnTurn ? SMASH.angle({ match, turn }) : SMASH['set-angle']({ match });
  return angleModal(t, control, { title: t('angle.title', { isOnTurn }), note: t('angle.note', { isOnTurn }) });
}
