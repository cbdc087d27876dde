import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { IdentifyBackOff } from '../../src/discord/identify-back-off.js';

const DAY_MS = 86_400_000;

test.for([1, 16])('%i shards whose every login is refused spend under half of the day’s 1,000', async (shardCount) => {
  vi.useFakeTimers({ toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const backOff = new IdentifyBackOff({ maxConcurrency: 16, shardCount }, pino({ level: 'silent' }));
  const logIn = async () => {
    const from = performance.now();
    await Promise.all([backOff.waitForIdentify(0, new AbortController().signal), vi.runAllTimersAsync()]);
    return performance.now() - from;
  };
  let logins = 0;
  for (const from = performance.now(); performance.now() - from < DAY_MS; logins++) await logIn();
  expect(logins * shardCount).toBeLessThan(500);
  vi.advanceTimersByTime(DAY_MS);
  expect([await logIn(), await logIn()], 'after a good session it starts over').toEqual([0, 6000]);
});
