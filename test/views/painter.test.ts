import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Painter } from '../../src/views/pictures/painter.js';
import { upTo } from '../support/cast.js';
import { scratch } from '../support/scratch.js';

const LOBBY = { kind: 'lobby', tiles: Array(6).fill({ label: { text: 'Free' }, isTaken: false }) } as const;

function openPainter(workerSource?: string) {
  const file = workerSource && join(scratch(), 'worker.mjs');
  if (file) writeFileSync(file, workerSource);
  const errors: string[] = [];
  const painter = new Painter(pino({ level: 'error' }, { write: (line) => void errors.push(line) }), file);
  onTestFinished(() => painter.stop());
  return { painter, errors };
}

test('a painter that is never idle does not pile up memory', async () => {
  const { painter } = openPainter();
  await painter.paint(LOBBY);
  const before = process.memoryUsage.rss();
  let most = before;
  const paintOnAndOn = async () => {
    for (const _ of upTo(10)) {
      await painter.paint(LOBBY);
      most = Math.max(most, process.memoryUsage.rss());
    }
  };
  await Promise.all(upTo(40).map(paintOnAndOn));
  expect((most - before) / 1e6).toBeLessThan(250);
});

test('the painter refuses work past its queue, and starts a new worker after one has ended', async () => {
  const { painter } = openPainter();
  const jobs = upTo(258).map(() => painter.paint(LOBBY));
  expect([painter.queued, await jobs[257]]).toEqual([256, undefined]);
  await painter.stop();
  expect([await jobs[255], (await painter.paint(LOBBY))?.name]).toEqual([undefined, 'lobby.png']);
});

describe('with a line for pictures', () => {
  async function inLine(painter: Painter, act: (place: number) => unknown, games: number) {
    const drawing = upTo(8).map(() => painter.paint(LOBBY));
    expect(painter.hasLine).toBe(true);
    await Promise.all([...drawing, ...upTo(games).map((place) => painter.waitInLine().then(() => act(place)))]);
  }

  test('everyone is called in order, though none draws when called', async () => {
    const { painter } = openPainter();
    const called: number[] = [];
    await inLine(painter, (place) => called.push(place), 200);
    expect([called, painter.hasLine]).toEqual([upTo(200), false]);
  });

  test('nobody is left in it when the worker crashes', async () => {
    const { painter } = openPainter('throw new Error("No canvas");');
    await inLine(painter, () => painter.paint(LOBBY), 20);
    expect(painter.queued).toBe(0);
  });

  test('only a long one starts a second thread, which ends once it is idle', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const { painter } = openPainter();
    const names = new Set();
    const drawOne = async () => names.add((await painter.paint(LOBBY))?.name);
    await inLine(painter, drawOne, 15);
    expect(painter.usesSpareThread).toBe(false);
    await inLine(painter, drawOne, 40);
    expect([painter.usesSpareThread, ...names]).toEqual([availableParallelism() > 1, 'lobby.png']);
    vi.advanceTimersByTime(60_000);
    expect(painter.usesSpareThread).toBe(false);
  });
});

test('a worker that hangs is logged and replaced, and after a second one nothing waits for a picture', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const { painter, errors } = openPainter('for (;;);');
  for (const _ of upTo(2)) {
    const picture = painter.paint(LOBBY);
    vi.advanceTimersByTime(5000);
    expect(await picture).toBeUndefined();
  }
  expect([await painter.paint(LOBBY), errors]).toEqual([
    undefined,
    Array(2).fill(expect.stringContaining('drew nothing')),
  ]);
  vi.advanceTimersByTime(60_000);
  void painter.paint(LOBBY);
  expect(painter.queued).toBe(1);
});

test('a worker that crashes is logged, and fails the health check', async () => {
  const { painter, errors } = openPainter('throw new Error("No canvas");');
  expect(await painter.isHealthy()).toBe(true);
  expect([await painter.paint(LOBBY), errors]).toEqual([undefined, [expect.stringContaining('No canvas')]]);
  expect(await painter.isHealthy()).toBe(false);
});
