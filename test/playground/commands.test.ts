import { expect, test } from 'vitest';
import { alice, bob, channel, GUILD, upTo } from '../support/cast.js';
import { openBareBot } from './bare-bot.js';

const go = { name: 'go', description: 'Go' };
const german = { description_localizations: { de: 'Los' } };
const choice = { name: 'Slow', value: 'slow', name_localizations: { fr: 'Lent' } };
const option = { type: 3, name: 'pace', description: 'Pace', ...german, choices: [choice] };
const remove = { type: 1, name: 'remove', description: 'Remove', options: [{ ...go, type: 6, name: 'user' }] };

test.for([
  [{}, 'en-US', []],
  [{ guildLocale: 'fr' }, 'en-US', []],
  [{ isCommunity: true }, 'en-US', ['COMMUNITY']],
  [{ isCommunity: true, guildLocale: 'fr' }, 'fr', ['COMMUNITY']],
] as const)('only a community server has a language of its own: %o', async ([more, locale, features]) => {
  const { discord, register, connect } = await openBareBot();
  await register(go);
  const next = await connect();
  discord.command({ ...alice, locale: 'de' }, channel(more), 'go');
  expect(await next()).toMatchObject({ locale: 'de', guild_locale: locale, guild: { id: GUILD, locale, features } });
  discord.command(alice, channel({ guildId: null }), 'go');
  const direct = await next();
  expect([direct.locale, direct.guild_locale, direct.guild]).toEqual(['en-US', undefined, undefined]);
});

test('translations are kept, and returned only when asked for', async () => {
  const { register, call } = await openBareBot();
  const command = { ...go, ...german, options: [{ ...remove, ...german, options: [option] }] };
  await register(command);
  expect(await call('GET', '/applications/1/commands?with_localizations=true')).toMatchObject([command]);
  expect(JSON.stringify(await call('GET', '/applications/1/commands'))).not.toContain('localizations');
});

const long = 'x'.repeat(100);
const optionsWith = (name_localizations: object) =>
  upTo(4).map((index) => ({
    ...option,
    name: `o${index}`,
    choices: Array(25).fill({ ...choice, name_localizations }),
  }));

test.for([
  ['a locale that Discord lacks', { description_localizations: { es: 'Ir' } }],
  ['a long translation', { description_localizations: { de: `${long}x` } }],
  ['an empty translation', { options: [{ ...option, description_localizations: { de: '' } }] }],
  [
    'a long translated choice',
    { options: [{ ...option, choices: [{ ...choice, name_localizations: { de: `${long}x` } }] }] },
  ],
  ['over 8000 characters', { options: optionsWith({ de: long }) }],
  ['a subcommand beside an option', { options: [remove, option] }],
] as const)('a command with %s is refused', async ([, more]) => {
  const { register } = await openBareBot();
  expect((await register({ ...go, ...more })).code).toBe(50035);
});

test('only the longest translation counts towards the 8000 characters', async () => {
  const { register } = await openBareBot();
  const half = long.slice(50);
  expect(await register({ ...go, options: optionsWith({ de: half, fr: half, it: half }) })).toHaveLength(1);
});

test('a subcommand is sent inside its command, which cannot be sent bare', async () => {
  const { discord, register, connect } = await openBareBot();
  await register({ ...go, name: 'manage', options: [remove] });
  const next = await connect();
  discord.command(alice, channel(), 'manage remove', { user: bob });
  expect((await next()).data).toMatchObject({
    name: 'manage',
    options: [{ type: 1, name: 'remove', options: [{ type: 6, name: 'user', value: bob.id }] }],
    resolved: { users: { [bob.id]: { global_name: 'Bob' } } },
  });
  expect(() => discord.command(alice, channel(), 'manage')).toThrow('There is no command /manage.');
});
