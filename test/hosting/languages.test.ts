import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { alice } from '../support/cast.js';
import { openHost } from '../support/running.js';

test('a catalogue is loaded only when someone needs it', async () => {
  const { table, startBot, folder } = await openHost();
  const spy = join(folder, 'spy.cjs');
  writeFileSync(spy, "process.on('exit', () => console.error(Object.keys(require.cache).join()))");
  const bot = await startBot({ NODE_OPTIONS: `--require ${spy}` });
  await table.command({ ...alice, locale: 'de' }, 'odds', { fighters: 'vampiro méduse' });
  await bot.kill('SIGTERM');
  expect(bot.stderr.match(/(?<=dist\/locales\/)[\w-]+(?=\.cjs)/g)).toEqual(['en', 'de']);
});
