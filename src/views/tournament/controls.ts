import * as z from 'zod/mini';
import { FIGHTER_IDS } from '../../games/combat/roster.js';
import type { Translator } from '../../text/translator.js';
import { type Button, button } from '../components.js';
import { defineControls, numberArg, OF_MATCH, sideArg } from '../controls.js';

const OF_ROUND = { ...OF_MATCH, round: numberArg };

export const TOURNAMENT = defineControls('tournament', {
  join: OF_MATCH,
  leave: OF_MATCH,
  computers: OF_MATCH,
  start: OF_MATCH,
  'line-up': OF_MATCH,
  place: { ...OF_ROUND, fighter: z.enum(FIGHTER_IDS) },
  shuffle: OF_ROUND,
  ready: OF_ROUND,
  refresh: OF_MATCH,
  back: { ...OF_ROUND, side: sideArg },
  log: OF_MATCH,
  'log-page': { ...OF_ROUND, tie: numberArg, page: numberArg },
  again: OF_MATCH,
});

export function logButton(t: Translator, match: string, isDisabled = false): Button {
  return button(t('button.log'), TOURNAMENT.log({ match }), 'plain', isDisabled);
}
