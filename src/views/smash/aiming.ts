import { type APIModalInteractionResponseCallbackData, ComponentType, TextInputStyle } from 'discord.js';
import { MAX_ANGLE } from '../../games/smash/ballistics.js';
import type { Translator } from '../../text/translator.js';
import { type Button, button, buttons } from '../components.js';
import { type ControlId, MODAL_FIELD } from '../controls.js';
import type { Row } from '../page.js';

/** With these steps no change of angle needs more than a handful of clicks. */
const STEPS = { fine: 1, medium: 4, coarse: 15 };

export interface AimingControls {
  /** Positive degrees turn the gun to the left. */
  aim(degrees: number): ControlId;
  readonly fire: ControlId;
  /** Opens the angle's modal. */
  readonly ask: ControlId;
}

/** The rows stay, greyed, while they are locked, so that the buttons never move under a thumb. */
export function aimingRows(
  t: Translator,
  controls: AimingControls,
  isLocked: boolean,
  others: readonly Button[],
): Row[] {
  const aim = (label: string, degrees: number): Button => button(label, controls.aim(degrees), 'main', isLocked);
  const { fine, medium, coarse } = STEPS;
  return [
    buttons(
      aim(`◀◀ ${medium}°`, medium),
      aim(`◀ ${fine}°`, fine),
      aim(`${fine}° ▶`, -fine),
      aim(`${medium}° ▶▶`, -medium),
    ),
    buttons(
      aim(`◀◀◀ ${coarse}°`, coarse),
      button(`🔥 ${t('button.fire')}`, controls.fire, 'danger', isLocked),
      aim(`${coarse}° ▶▶▶`, -coarse),
    ),
    buttons(button(t('button.exact-angle'), controls.ask, 'plain', isLocked), ...others),
  ];
}

export function angleModal(
  t: Translator,
  { customId }: ControlId,
  { title, note }: { title: string; note: string },
): APIModalInteractionResponseCallbackData {
  return {
    title,
    custom_id: customId,
    components: [
      {
        type: ComponentType.Label,
        label: t('angle.label'),
        description: note,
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

/** Takes `45`, ` 45° `, `45 deg`, `45 Grad` and `44,6` alike. */
export function parseAngle(typed: string): number | undefined {
  const digits = /^\s*\+?(\d+(?:[.,]\d*)?)\s*(?:°|\p{L}+\.?)?\s*$/u.exec(typed.normalize('NFKC'))?.[1];
  const angle = Math.round(Number(digits?.replace(',', '.')));
  return angle <= MAX_ANGLE ? angle : undefined;
}
