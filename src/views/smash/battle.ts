import { itemAt } from '../../games/lists.js';
import { type Battle, gunner, hasResult, IDLE_TURNS_TO_GO_OUT, isDecided, ROT } from '../../games/smash/battle.js';
import { type Pumpkin, placeOf, type Shot, standing } from '../../games/smash/board.js';
import { endingRows } from '../ending.js';
import { COLOURS, type Page, type Picture, type ShownMatch, type Timing } from '../page.js';
import type { Subject } from '../pictures/subject.js';
import { countdown, lines, listed } from '../text.js';
import { AVATAR_LORE, entrantName, markedName } from './avatars.js';
import { aimingRows } from './controls.js';
import { TITLE } from './lobby.js';

const FATES = { smashed: 'smashed', rotted: 'rotted', idle: 'dozed off', left: 'walked off' };
const ARROWS = ['→', '↗', '↑', '↖', '←'];

export function battlePage(match: ShownMatch<Battle>, timing: Timing): Page {
  const { id: matchId, state: battle } = match;
  if (battle.phase === 'finished') return endingPage(match);
  const { ground, before, last, seat, round } = battle;
  const isFlying = battle.phase === 'flying';
  const active = gunner(battle);
  // A click that changes nothing in the picture must not send it again, least of all over a flying shot.
  const pumpkins = battle.pumpkins.map((pumpkin, index) => ({
    ...pumpkin,
    angle: before?.pumpkins[index]?.angle ?? pumpkin.angle,
    idleTurns: 0,
  }));
  const subject: Subject = { kind: 'board', board: { ground, pumpkins }, aiming: isFlying ? null : seat };
  const animation: Subject | undefined =
    before && last && 'shot' in last ? { kind: 'shot', before, shot: last.shot } : undefined;
  const embed = {
    title: `${AVATAR_LORE[active.avatar].mark} ${entrantName(active)}${isFlying ? ' fires!' : '’s turn'}`,
    description: lines(!isFlying && aimLine(battle, timing), lastTurnLine(battle), '', healthLine(battle)),
    footer: {
      text: `Round ${round} · ${round < ROT.fromRound ? `the rot sets in at round ${ROT.fromRound}` : `rot takes ${ROT.damage} health a round`}`,
    },
    color: COLOURS.action,
  };
  return {
    embeds: [embed],
    rows: aimingRows(matchId, battle.turn, isFlying || active.player.isComputer === true),
    picture: { ...pictureOf(battle, subject, isFlying ? 'A shot crosses the field' : 'The field'), animation },
  };
}

function aimLine(battle: Battle, { deadline }: Timing): string {
  const { angle, player, idleTurns } = gunner(battle);
  if (player.isComputer) return 'Taking aim…';
  const warning = idleTurns === IDLE_TURNS_TO_GO_OUT - 1 && !battle.hasClicked ? ' Click, or you are out!' : '';
  return `Angle **${angle}° ${ARROWS[Math.round(angle / 45)]}** · ${battle.turnSeconds} seconds, ending ${countdown(deadline)}.${warning}`;
}

function lastTurnLine({ last, pumpkins }: Battle): string {
  if (!last) return 'Swing the gun with ◀ ▶, then Fire.';
  if ('shot' in last) return shotLine(last.shot, pumpkins);
  const passer = itemAt(pumpkins, last.passed);
  return `${entrantName(passer)} ${passer.out ? FATES[passer.out.why] : 'ran out of time'}.`;
}

function shotLine({ seat, landing, damage }: Shot, pumpkins: readonly Pumpkin[]): string {
  const fired = `${entrantName(itemAt(pumpkins, seat))} fired at ${landing.flight.angle}°`;
  const hurt = pumpkins.flatMap((victim, index) =>
    damage[index]
      ? [`${entrantName(victim)} **−${damage[index]} health**${victim.out?.why === 'smashed' ? ' 🥧' : ''}`]
      : [],
  );
  if (hurt.length > 0)
    return `💥 ${fired}. ${landing.struck === 'ground' ? 'The blast caught' : 'Direct hit on'} ${listed(hurt)}`;
  if (landing.struck === 'nothing') return `${fired} and missed, off the ${landing.at.x <= 0 ? 'left' : 'right'} edge.`;
  const gap = ({ x }: Pumpkin): number => Math.abs(x - landing.at.x);
  const nearest = pumpkins.filter((_, other) => other !== seat).reduce((a, b) => (gap(b) < gap(a) ? b : a));
  return `${fired} and missed, to the ${landing.at.x < nearest.x ? 'left' : 'right'} of ${entrantName(nearest)}.`;
}

/** In the order of the field, so that the game can be played without its picture. */
function healthLine({ pumpkins }: Battle): string {
  const entries = pumpkins.map((pumpkin) => `${markedName(pumpkin)} ${pumpkin.out ? '🥧' : pumpkin.health}`);
  // Spaces that do not break keep each number beside its name.
  return `Health, left to right: ${entries.map((entry) => entry.replaceAll(' ', '\u00a0')).join(' · ')}`;
}

function endingPage(match: ShownMatch<Battle>): Page {
  const battle = match.state;
  const { ground, pumpkins } = battle;
  const rows = endingRows('smash', match);
  if (!isDecided(battle)) {
    const why = battle.isCutShort
      ? 'This game was cut short: nobody had played it for too long.'
      : 'This game was stopped.';
    const recorded = hasResult(battle) ? 'The pies have lost, and the rest draw.' : 'Nothing was recorded.';
    return {
      embeds: [{ title: TITLE, description: `${why} ${recorded}`, color: COLOURS.ended }],
      rows,
    };
  }
  const winners = standing(pumpkins);
  const standings = pumpkins
    .map((pumpkin) => ({ pumpkin, place: placeOf(pumpkin, pumpkins) }))
    .sort((a, b) => a.place - b.place)
    .map(
      ({ pumpkin, place }) =>
        `\`${place}\` ${markedName(pumpkin)} · ${pumpkin.out ? `🥧 ${FATES[pumpkin.out.why]}` : `${pumpkin.health} health left`}`,
    );
  const isRanked = pumpkins.every(({ player }) => !player.isComputer);
  const embed = {
    title: winners[0] ? `🏆 ${entrantName(winners[0])} wins Pumpkin Smash` : '🥧 A draw: pie all round',
    description: lines(...standings),
    footer: {
      text: isRanked ? 'See /leaderboard smash' : 'Games with a computer are not ranked',
    },
    color: COLOURS.victory,
  };
  return {
    embeds: [embed],
    rows,
    picture: pictureOf(battle, { kind: 'ending', board: { ground, pumpkins }, winners }, 'The field at the end'),
  };
}

function pictureOf({ pumpkins }: Battle, subject: Subject, scene: string): Picture {
  const row = pumpkins.map(
    ({ avatar, out, health }) => `${AVATAR_LORE[avatar].name}${out ? ', now a pie' : ` with ${health} health`}`,
  );
  return { subject, slot: 'image', alt: `${scene}. From left to right: ${row.join('; ')}.` };
}
