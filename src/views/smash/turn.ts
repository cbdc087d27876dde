import { itemAt } from '../../games/lists.js';
import type { Field, Pumpkin, Shot } from '../../games/smash/field.js';
import { gunner, IDLE_TURNS_TO_GO_OUT, ROT, type StartedSmash } from '../../games/smash/turns.js';
import { lines, listed } from '../../text/lists.js';
import type { Translator } from '../../text/translator.js';
import { countdown } from '../markup.js';
import { COLOURS, type Page, type ShownMatch } from '../page.js';
import type { Subject } from '../pictures/subject.js';
import { avatarName, entrantLabels, entrantName, markedName } from './avatars.js';
import { aimingRows } from './controls.js';

const ARROWS = ['→', '↗', '↑', '↖', '←'];

export function turnPage(t: Translator, { id, state, deadline }: ShownMatch<StartedSmash>): Page {
  const { ground, before, last, seat, round } = state;
  const isFlying = state.phase === 'flying';
  const active = gunner(state);
  // A click that changes nothing in the picture must not send it again, least of all over a flying shot.
  const pumpkins = state.pumpkins.map((pumpkin, index) => ({
    ...pumpkin,
    angle: before?.pumpkins[index]?.angle ?? pumpkin.angle,
    idleTurns: 0,
  }));
  const names = entrantLabels(t, pumpkins);
  const subject: Subject = { kind: 'field', field: { ground, pumpkins }, names, aiming: isFlying ? null : seat };
  const animation: Subject | undefined =
    before && last && 'shot' in last ? { kind: 'shot', before, names, shot: last.shot } : undefined;
  const embed = {
    title: `🎃 ${t(isFlying ? 'smash.fires' : 'smash.turn', { name: entrantName(t, active) })}`,
    description: lines(!isFlying && aimLine(t, state, deadline), lastTurnLine(t, state), '', healthLine(t, state)),
    footer: {
      text: t('smash.round', { round, isRotting: round >= ROT.fromRound, rotRound: ROT.fromRound, rot: ROT.damage }),
    },
    color: COLOURS.action,
  };
  return {
    embeds: [embed],
    rows: aimingRows(t, id, state.turn, isFlying || active.player.isComputer === true),
    picture: { subject, animation, alt: fieldAlt(t, state) },
  };
}

export function fieldAlt(t: Translator, { pumpkins }: Field): string {
  const row = pumpkins.map(({ avatar, health }) => t('smash.pumpkin-alt', { name: avatarName(t, avatar), health }));
  return t('smash.field-alt', { pumpkins: row.join('; ') });
}

function aimLine(t: Translator, state: StartedSmash, deadline: number): string {
  const { angle, player, idleTurns } = gunner(state);
  if (player.isComputer) return t('smash.computer-aims');
  const line = t('smash.aim', {
    angle: `${angle}° ${ARROWS[Math.round(angle / 45)]}`,
    seconds: state.turnSeconds,
    deadline: countdown(deadline),
  });
  return idleTurns === IDLE_TURNS_TO_GO_OUT - 1 ? `${line} ${t('smash.last-warning')}` : line;
}

function lastTurnLine(t: Translator, { last, pumpkins }: StartedSmash): string {
  if (!last) return t('smash.first-hint');
  if ('shot' in last) return shotLine(t, last.shot, pumpkins);
  const passer = itemAt(pumpkins, last.passed);
  return t('smash.passed', { name: entrantName(t, passer), why: passer.out?.why ?? 'time' });
}

function shotLine(t: Translator, { seat, landing, damage }: Shot, pumpkins: readonly Pumpkin[]): string {
  const fired = { name: entrantName(t, itemAt(pumpkins, seat)), angle: landing.flight.angle };
  const hurt = pumpkins.flatMap((victim, index) =>
    damage[index]
      ? [
          t('smash.victim', {
            name: entrantName(t, victim),
            damage: damage[index],
            isPie: victim.out?.why === 'smashed',
          }),
        ]
      : [],
  );
  if (hurt.length > 0)
    return t(landing.struck === 'ground' ? 'smash.blast' : 'smash.direct-hit', { ...fired, victims: listed(t, hurt) });
  if (landing.struck === 'nothing')
    return t('smash.off-edge', { ...fired, side: landing.at.x <= 0 ? 'left' : 'right' });
  const gap = ({ x }: Pumpkin): number => Math.abs(x - landing.at.x);
  const nearest = pumpkins.filter((_, other) => other !== seat).reduce((a, b) => (gap(b) < gap(a) ? b : a));
  return t('smash.missed', {
    ...fired,
    side: landing.at.x < nearest.x ? 'left' : 'right',
    nearest: entrantName(t, nearest),
  });
}

/** In the order of the field, so that the game can be played without its picture. */
function healthLine(t: Translator, { pumpkins }: StartedSmash): string {
  const entries = pumpkins.map((pumpkin) => `${markedName(t, pumpkin)} ${pumpkin.out ? '🥧' : pumpkin.health}`);
  // Spaces that do not break keep each number beside its name.
  return t('smash.health', { pumpkins: entries.map((entry) => entry.replaceAll(' ', '\u00a0')).join(' · ') });
}
