import { once } from 'node:events';
import { expect, test } from 'vitest';
import { finished, run } from '../support/running.js';

const cli = (args: string, input?: string) => finished(run(args.split(' ')), input);
const jsonLines = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('duel --json prints a line a fight, and each line’s seed repeats it alone', async () => {
  const fights = jsonLines((await cli('duel blue men vs random --seed K3X9 --count 120 --json')).stdout);
  expect([fights.length, new Set(fights.map(({ seed }) => seed)).size, fights[0].seed]).toEqual([120, 120, 'k3x9']);
  expect(Object.keys(fights[0].rounds[0][0])).toEqual([
    'attacker',
    'attackDice',
    'defenseDice',
    'armor',
    'damage',
    'strengthBefore',
    'strengthAfter',
    'abilities',
  ]);
  const { fighters, seed } = fights[77];
  expect(jsonLines((await cli(`duel ${fighters.join(' ')} --seed ${seed} --json`)).stdout)).toEqual([fights[77]]);
});

test('play asks again after a bad answer, plays again, and exits on 2 or at the end of input', async () => {
  const { code, stdout } = await cli('play', '7\n\n1\r\n Medusa \nmaybe\n1\nharry\n6\n2\n1\n1\n');
  expect([code, stdout.match(/Type a number/g)?.length, stdout.match(/Type 1 to/g)?.length]).toEqual([0, 2, 1]);
  expect(stdout.match(/🟠 .+ vs .+/g)).toEqual(['🟠 Vampire vs 🔷 Medusa', '🟠 Harry Potter vs 🔷 Baba Yaga']);
  expect(stdout).not.toContain('\u001b');
  expect(await cli('play', '1\n')).toMatchObject({ code: 0, stderr: '' });
});

test('odds and simulate give the exact figures', async () => {
  expect(JSON.parse((await cli('odds --json')).stdout).vampire.medusa).toBeCloseTo(0.853, 4);
  expect((await cli('simulate --fights 100')).stdout).toMatch(/Vampire vs Medusa +\d+\.00% +85\.30% +\d\.\d +5\.6/);
});

test.for([
  ['duel vampire', 'takes two fighters'],
  ['duel vampire medsua', 'Did you mean Medusa?'],
  ['duel v m --count 0', '--count must be a whole number'],
  ['dual', 'Did you mean duel?'],
])('“%s” exits non-zero with the cause', async ([args, cause]) => {
  expect(await cli(args)).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(cause) });
});

test('a closed pipe prints no stack trace', async () => {
  const program = run(['duel', 'v', 'm', '--count', '1000000']);
  await once(program.child.stdout, 'data');
  program.child.stdout.destroy();
  expect([await program.exited, program.stderr]).toEqual([0, '']);
});
