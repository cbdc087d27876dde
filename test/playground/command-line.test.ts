import { expect, test } from 'vitest';
import { CHANNELS, USERS } from '../../src/playground/cast.js';
import { optionsOf, parseLine } from '../../src/playground/command-line.js';
import { complete } from '../../src/playground/completions.js';
import { commandsBody } from '../../src/playground/stand-in/command-list.js';
import { openBareBot } from './bare-bot.js';

const named = (name: string, more: object = {}) => ({ name, description: `About ${name}`, ...more });
const choices = (...values: string[]) => ({
  type: 3,
  choices: values.map((value) => ({ name: value, value, name_localizations: { de: `${value}-de` } })),
});
const user = named('user', { type: 6 });
const COMMANDS = commandsBody.parse([
  named('duel', { options: [named('fighters', { type: 3, required: true }), named('seed', { type: 3 })] }),
  named('challenge', { options: [user] }),
  named('settings', {
    default_member_permissions: '32',
    options: [named('pace', choices('slow', 'instant')), named('rounds', choices('all'))],
  }),
  named('manage', { options: [named('remove', { type: 1, options: [user] }), named('list', { type: 1 })] }),
]);
const bob = expect.objectContaining({ name: 'Bob' });
const read = (text: string) => optionsOf(parseLine(text, COMMANDS));

test.for([
  ['/duel vampire medusa', { fighters: 'vampire medusa' }],
  ['/duel bad seed medusa', { fighters: 'bad seed medusa' }],
  ['/DUEL seed:a b fighters: blue men, harry', { seed: 'a b', fighters: 'blue men, harry' }],
  ['/challenge @bob', { user: bob }],
  ['/challenge user @Bob ', { user: bob }],
  ['/settings pace instant', { pace: 'instant' }],
  ['/settings rounds all pace: Slow-de', { rounds: 'all', pace: 'slow' }],
  ['/manage  remove @Bob', { user: bob }],
] as const)('the message box reads %s', ([text, options]) => {
  expect(read(text)).toEqual(options);
});

test.for([
  ['hello', 'The bot cannot read messages.'],
  ['/dule vampire', 'There is no /dule. Did you mean /duel?'],
  ['/chal', 'Did you mean /challenge?'],
  ['/xylophone', 'There is no /xylophone. Type /'],
  ['/manage', 'Choose one of /manage remove, /manage list.'],
  ['/manage list all', '/manage list takes nothing after its name.'],
  ['/settings slow', 'Name the option: /settings pace:slow'],
  ['/settings speed:slow', '"speed:slow" is not an option of /settings.'],
  ['/settings pace:', 'pace needs a value'],
] as const)('%s is not sent, and the person is told why', ([text, why]) => {
  expect(() => read(text)).toThrow(why);
});

test.for([
  ['Alice', '/se', [['/settings', '/settings ']]],
  ['Bob', '/se', []],
  ['Alice', '/settings pa', [['pace:', '/settings pace:']]],
  ['Alice', '/settings rounds:all pace:i', [['instant-de', '/settings rounds:all pace:instant ']]],
  ['Alice', '/settings pace:slow ', [['rounds:', '/settings pace:slow rounds:']]],
  ['Alice', '/manage l', [['/manage list', '/manage list ']]],
] as const)('what %s is offered, in German, for "%s"', async ([name, text, expected]) => {
  const { discord, register } = await openBareBot();
  await register(...COMMANDS);
  const person = USERS.find((one) => one.name === name) ?? USERS[0];
  const offered = await complete({ discord, user: { ...person, locale: 'de' }, channel: CHANNELS[0] }, text);
  expect(offered.map((completion) => [completion.label, completion.text])).toEqual(expected);
});
