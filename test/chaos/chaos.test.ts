import { expect, test } from 'vitest';
import { scratch } from '../support/scratch.js';
import { runChaos } from './chaos.js';

test('a short chaos run breaks no promise', async () => {
  const plan = {
    seed: 'short',
    interactions: 4000,
    kills: 3,
    rooms: 30,
    perSecond: 80,
    outageMs: 15_000,
    isPatient: false,
  };
  const { problems, figures } = await runChaos(plan, scratch());
  expect(problems).toEqual([]);
  expect([
    figures.owedAnAnswer > 1000,
    figures.resultsShown > 10,
    figures.faults > 50,
    figures.closedThreads > 0 && figures.pausesAnnounced > 0,
    figures.stormsBegun > 0 && figures.panelPresses > 0,
    Math.min(...Object.values(figures.secretsChecked)) > 0,
    Object.keys(figures.matches),
  ]).toEqual([true, true, true, true, true, true, ['daily', 'duel', 'series', 'smash', 'tournament']]);
});
