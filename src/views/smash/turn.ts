import { itemAt } from '../../games/lists.js';
import type { Pumpkin } from '../../games/smash/field.js';
import { IDLE_TURNS_TO_GO_OUT, ROT } from '../../games/smash/rounds.js';
import { awaited, gunner, type StartedSmash } from '../../games/smash/turns.js';
import { lines } from '../../text/lists.js';
import type { Translator } from '../../text/translator.js';
import { icon } from '../icons.js';
import { countdown } from '../markup.js';
import { COLOURS, type Page, type ShownMatch } from '../page.js';
import { entrantName, figuresByAvatar, namesOf } from './avatars.js';
import { turnRows } from './controls.js';
import { absenceLines, volleyLines } from './news.js';
import { fieldPicture, volleyPicture } from './scene.js';
import { windLine } from './wind.js';

/** With more players, health is one line of faces, and the picture has the names. */
const NAMED_IN_HEALTH = 3;

/** It fits a phone's screen. What a player needs most comes last, so that a crowded turn pushes only news off the top. */
export function turnPage(t: Translator, { id, state, deadline }: ShownMatch<StartedSmash>): Page {
  const { before, round } = state;
  const description = lines(
    ...(before ? flightLines(t, state, before) : aimingLines(t, state, deadline)),
    ...healthLines(t, before ?? state.pumpkins),
  );
  const footer = t('smash.round', {
    round,
    isRotting: round >= ROT.fromRound,
    rotRound: ROT.fromRound,
    rot: ROT.damage,
  });
  return {
    embeds: [{ title: titleOf(t, state), description, footer: { text: footer }, color: COLOURS.action }],
    rows: turnRows(t, id, state.turn, awaited(state).length === 0),
    picture: before ? volleyPicture(t, state, before) : fieldPicture(t, state),
  };
}

function titleOf(t: Translator, state: StartedSmash): string {
  const isFlying = state.phase === 'flying';
  if (state.mode === 'storm') return t(isFlying ? 'storm.flying' : 'storm.aiming');
  return `🎃 ${t(isFlying ? 'smash.fires' : 'smash.turn', { name: entrantName(t, gunner(state)) })}`;
}

/** What the shells do is told only once they have landed. */
function flightLines(t: Translator, { volley, mode, wind }: StartedSmash, found: readonly Pumpkin[]): string[] {
  const angles = anglesOf(volley.map(({ seat }) => itemAt(found, seat)));
  return [...(mode === 'storm' ? [windLine(t, wind)] : []), t('smash.in-the-air', { shells: volley.length, angles })];
}

function aimingLines(t: Translator, state: StartedSmash, deadline: number): (string | false)[] {
  const waiting = awaited(state);
  const sleepy = waiting.filter(({ idleTurns }) => idleTurns === IDLE_TURNS_TO_GO_OUT - 1);
  return [
    ...(state.turn === 1 ? [t(`smash.first-hint.${state.mode}`)] : volleyLines(t, state)),
    ...absenceLines(t, state),
    ...(state.mode === 'storm'
      ? [windLine(t, state.wind), t('storm.yet-to-fire', { angles: anglesOf(waiting) })]
      : [gunnerLine(t, gunner(state))]),
    waiting.length > 0 && t('smash.clock', { seconds: state.turnSeconds, deadline: countdown(deadline) }),
    sleepy.length > 0 && t('smash.last-warning', namesOf(t, sleepy)),
  ];
}

function gunnerLine(t: Translator, { player, avatar, angle }: Pumpkin): string {
  return `${icon(avatar)} ${player.isComputer ? t('smash.computer-aims') : t('smash.aim', { angle })}`;
}

function anglesOf(pumpkins: readonly Pumpkin[]): string {
  return figuresByAvatar(pumpkins.map(({ avatar, angle }) => ({ avatar, figure: `${angle}°` })));
}

/** In the order of the field, so that the game can be played without its picture. */
function healthLines(t: Translator, pumpkins: readonly Pumpkin[]): string[] {
  const sign = ({ avatar, health, out }: Pumpkin): string => (out ? icon('pie') : `${icon(avatar)}${health}`);
  if (pumpkins.length > NAMED_IN_HEALTH) return [`-# ${pumpkins.map(sign).join(' ')}`];
  return pumpkins.map((pumpkin) => `-# ${sign(pumpkin)} · ${entrantName(t, pumpkin)}`);
}
