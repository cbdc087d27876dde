import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer, get } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startStandIn } from '../../src/playground/cast.js';
import { run } from '../support/running.js';
import { scratch } from '../support/scratch.js';

test('with no token, start is the playground: on the next free port, for its own page only, touching no data', async () => {
  const busy = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void busy.close());
  await once(busy, 'listening');
  const folder = scratch();
  const program = run(
    ['start'],
    { PORT: `${(busy.address() as AddressInfo).port}`, DATABASE_URL: 'postgres://127.0.0.1:9/real' },
    folder,
  );
  const url = await program.says(/http:\/\/127\.0\.0\.1:\d+/);
  expect(program.stdout).toMatch(/was busy.*DISCORD_TOKEN/s);
  const statusWith = async (headers: Record<string, string>) =>
    (await once(get(url, { headers }), 'response'))[0].resume().statusCode;
  expect(
    await Promise.all(
      [{}, { origin: url }, { origin: 'https://other.example' }, { host: 'other.example' }].map(statusWith as never),
    ),
  ).toEqual([200, 200, 403, 403]);
  const [refusal] = await once(new WebSocket(`${url}/updates`, { origin: 'https://other.example' }), 'error');
  expect(refusal.message).toContain('401');
  expect([await program.kill('SIGINT'), readdirSync(folder)]).toEqual([0, []]);
});

test('the playground’s application has user installs enabled', async () => {
  const discord = await startStandIn();
  onTestFinished(() => discord.close());
  expect(Object.keys(discord.application.integration_types_config)).toEqual(['0', '1']);
});
