import * as z from 'zod/mini';
import type { Translator } from '../../text/translator.js';
import { button, buttons } from '../components.js';
import { defineControls, numberArg, OF_MATCH } from '../controls.js';
import type { Row } from '../page.js';

const OF_SHOT = { ...OF_MATCH, shot: numberArg };

export const DAILY = defineControls('daily', {
  play: {},
  aim: { ...OF_MATCH, degrees: numberArg },
  fire: OF_SHOT,
  ask: OF_SHOT,
  angle: { ...OF_SHOT, value: z.string() },
  help: {},
  share: OF_MATCH,
});

export function playRow(t: Translator): Row {
  return buttons(button(t('button.play'), DAILY.play({}), 'go'));
}
