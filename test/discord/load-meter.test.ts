import { expect, onTestFinished, test, vi } from 'vitest';
import { measureLoad } from '../../src/discord/load-meter.js';
import { upTo } from '../support/cast.js';

test.for([
  [100, false],
  [160, true],
])('at %i interactions a second extras give way: %s, until its fights are over', ([perSecond, givesWay]) => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const load = measureLoad();
  for (const _ of upTo(5 * Number(perSecond))) {
    load.noteInteraction();
    vi.advanceTimersByTime(1000 / Number(perSecond));
  }
  vi.advanceTimersByTime(26_000);
  expect(load.isTooHighForExtras()).toBe(givesWay);
  vi.advanceTimersByTime(4000);
  expect(load.isTooHighForExtras()).toBe(false);
});
