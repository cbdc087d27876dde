import { FULL_HEALTH } from '../../games/smash/field.js';
import { IDLE_TURNS_TO_GO_OUT, ROT } from '../../games/smash/rounds.js';
import { BLAST_DAMAGE, DIRECT_DAMAGE } from '../../games/smash/shots.js';
import type { Translator } from '../../text/translator.js';
import { COLOURS, type Page } from '../page.js';

export function instructionsPage(t: Translator): Page {
  const description = [
    t('instructions.goal'),
    t('instructions.aiming'),
    t('instructions.damage', { health: FULL_HEALTH, direct: DIRECT_DAMAGE, blast: BLAST_DAMAGE }),
    t('instructions.crown'),
    t('instructions.classic'),
    t('instructions.storm'),
    t('instructions.clocks', { idleTurns: IDLE_TURNS_TO_GO_OUT, rotRound: ROT.fromRound, rot: ROT.damage }),
  ].join('\n\n');
  return { embeds: [{ title: t('instructions.title'), description, color: COLOURS.action }] };
}
