import { monitorEventLoopDelay } from 'node:perf_hooks';

/** Loaded into each measured process. Every line on its input is answered with its figures, threads included. */
const RESOLUTION_MS = 2;
const delays = monitorEventLoopDelay({ resolution: RESOLUTION_MS });

process.stdin.on('data', (line) => {
  const { user, system } = process.cpuUsage();
  const reading = {
    cpuMs: (user + system) / 1000,
    rssMb: process.memoryUsage.rss() / 2 ** 20,
    peakMb: process.resourceUsage().maxRSS / 1024,
    heldMs: delays.max / 1e6,
  };
  if (String(line).startsWith('watch')) delays.enable();
  console.log(`PROBE ${JSON.stringify(reading)}`);
});
