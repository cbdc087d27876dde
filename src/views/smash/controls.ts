import { type APIModalInteractionResponseCallbackData, ComponentType, TextInputStyle } from 'discord.js';
import { MAX_ANGLE } from '../../games/smash/ballistics.js';
import { button, buttons, MODAL_FIELD, makeControlId } from '../controls.js';
import type { Row } from '../page.js';

/** With these steps no change of angle needs more than a handful of clicks. */
const STEPS = { fine: 1, medium: 4, coarse: 15 };

/** The rows stay, greyed, while a shot flies, so that the buttons never move under a thumb. */
export function aimingRows(matchId: string, turn: number, isLocked: boolean): Row[] {
  const aim = (label: string, degrees: number): ReturnType<typeof button> =>
    button(label, ['smash', 'aim', matchId, turn, degrees], 'main', isLocked);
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
      button('🔥 Fire', ['smash', 'fire', matchId, turn], 'danger', isLocked),
      aim(`${fine}° ▶`, -fine),
    ),
    buttons(
      button('Exact angle', ['smash', 'ask', matchId, turn], 'plain', isLocked),
      button('Leave', ['smash', 'leave', matchId]),
      button('?', ['smash', 'help', matchId]),
    ),
  ];
}

/** Off turn, the angle only turns the player's gun. */
export function angleModal(matchId: string, turn: number, isOnTurn: boolean): APIModalInteractionResponseCallbackData {
  return {
    title: isOnTurn ? 'Fire at an exact angle' : 'Turn your gun to an exact angle',
    custom_id: makeControlId(isOnTurn ? ['smash', 'angle', matchId, turn] : ['smash', 'set-angle', matchId]),
    components: [
      {
        type: ComponentType.Label,
        label: 'Degrees: 0 is right, 90 up, 180 left',
        description: isOnTurn ? 'The clock is still running.' : 'It waits there for your turn.',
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
