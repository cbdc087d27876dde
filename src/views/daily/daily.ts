import type { Daily, DailyResult } from '../../games/daily/daily.js';
import { resultOf } from '../../games/daily/daily.js';
import {
  MOST_SHOTS,
  puzzleNumber,
  standingTargets,
  TARGETS,
  targetsLeft,
  terrainOf,
} from '../../games/daily/puzzle.js';
import { DAY_MS, dayOf } from '../../games/days.js';
import { lines } from '../../text/lists.js';
import type { Translator } from '../../text/translator.js';
import { button, buttons } from '../components.js';
import { countdown } from '../markup.js';
import type { Frame, Page, Row, ShownMatch } from '../page.js';
import { COLOURS } from '../page.js';
import { aimingRows } from '../smash/aiming.js';
import { edgeLeftBy, nearestMiss } from '../smash/misses.js';
import { windLine } from '../smash/wind.js';
import { nameOf } from '../user-text.js';
import { DAILY, playRow } from './controls.js';
import { dailyPicture } from './scene.js';

export function dailyFrame(t: Translator, match: ShownMatch<Daily>): Frame {
  return { pages: [pageOf(t, match)] };
}

export function dailyInstructions(t: Translator): Page {
  const description = t('daily.instructions', { targets: TARGETS, shots: MOST_SHOTS });
  return { embeds: [{ title: t('daily.board'), description, color: COLOURS.action }] };
}

/** It gives no angle away. */
export function sharedPage(t: Translator, { day, player, hits }: Daily, result: DailyResult): Page {
  const description = lines(
    `**${nameOf(t, player)}** · ${costText(t, result.shots + result.targetsLeft)}`,
    squares(hits),
    t('daily.streak', { days: result.streak }),
  );
  return { embeds: [{ title: dailyTitle(t, day), description, color: COLOURS.action }], rows: [playRow(t)] };
}

export function dailyTitle(t: Translator, day: number): string {
  return t('daily.title', { number: puzzleNumber(day) });
}

/** A cost is a try's shots, plus the targets that it left standing. */
export function costText(t: Translator, cost: number): string {
  return cost <= MOST_SHOTS
    ? t('daily.cleared', { shots: cost })
    : t('daily.not-cleared', { down: TARGETS - (cost - MOST_SHOTS), targets: TARGETS });
}

function pageOf(t: Translator, { id: match, state, deadline }: ShownMatch<Daily>): Page {
  const { phase, day, hits } = state;
  const title = dailyTitle(t, day);
  if (phase === 'expired')
    return { embeds: [{ title, description: t('daily.expired'), color: COLOURS.ended }], rows: [playRow(t)] };
  const picture = dailyPicture(t, state);
  const result = phase === 'finished' && resultOf(state);
  if (!result)
    return {
      embeds: [{ title, description: lines(...aimingLines(t, state)), color: COLOURS.action }],
      rows: rowsOf(t, match, state),
      picture,
    };
  // With no clock, the deadline is now.
  const isNextOut = dayOf(deadline) > day;
  const description = lines(
    `${squares(hits)} ${costText(t, result.shots + result.targetsLeft)}`,
    t('daily.streak', { days: result.streak }),
    !isNextOut && `-# ${t('daily.next', { when: countdown((day + 1) * DAY_MS) })}`,
  );
  return {
    embeds: [{ title, description, color: result.targetsLeft === 0 ? COLOURS.victory : COLOURS.ended }],
    rows: [buttons(button(t('button.share'), DAILY.share({ match }), 'go')), ...(isNextOut ? [playRow(t)] : [])],
    picture,
  };
}

function aimingLines(t: Translator, state: Daily): string[] {
  const { phase, puzzle, hits, angle } = state;
  return [
    phase === 'flying' ? t('daily.flying') : lastShotLine(t, state),
    windLine(t, terrainOf(puzzle).wind),
    t('daily.status', { angle, shot: hits.length + 1, shots: MOST_SHOTS, targets: targetsLeft(puzzle) }),
  ];
}

function lastShotLine(t: Translator, { lastShot, hits, puzzle }: Daily): string {
  if (!lastShot) return t('daily.first-hint', { targets: TARGETS });
  const { landing } = lastShot;
  const { angle } = landing.flight;
  if (hits.at(-1)) return t('daily.hit', { angle });
  const miss =
    landing.struck !== 'nothing' &&
    nearestMiss(
      landing,
      standingTargets(puzzle).map((x) => ({ x })),
    );
  return miss
    ? t('daily.missed', { angle, side: miss.side })
    : t('daily.off-edge', { angle, side: edgeLeftBy(landing) });
}

function rowsOf(t: Translator, match: string, { phase, hits }: Daily): Row[] {
  const ofShot = { match, shot: hits.length };
  const controls = {
    aim: (degrees: number) => DAILY.aim({ match, degrees }),
    fire: DAILY.fire(ofShot),
    ask: DAILY.ask(ofShot),
  };
  return aimingRows(t, controls, phase === 'flying', [button('?', DAILY.help({}))]);
}

function squares(hits: readonly boolean[]): string {
  return hits.map((isHit) => (isHit ? '🟩' : '⬛')).join('');
}
