import { expect, test } from 'vitest';
import { PERMISSIONS, shardOf } from '../../src/playground/stand-in/world.js';
import { alice, bob, carol, channel, GUILD, upTo } from '../support/cast.js';
import { button, openBareBot, row } from './bare-bot.js';

const owner = { ...alice, hasInstalled: true };
const anywhere = { name: 'go', description: 'Go', integration_types: [0, 1], contexts: [0, 1, 2] };
const group = channel({ guildId: null, isWithoutBot: true, recipients: [owner, bob, carol] });
const foreign = channel({ isWithoutBot: true, botPermissions: PERMISSIONS.viewChannel });

async function open() {
  const bot = await openBareBot();
  bot.discord.application.integration_types_config = { 0: {}, 1: {} };
  bot.discord.rest.hasRateLimits = false;
  await bot.register(
    anywhere,
    { ...anywhere, name: 'server', contexts: [0] },
    { ...anywhere, name: 'bot', integration_types: [0] },
  );
  return bot;
}

test('an integration type can be registered only once the application has enabled it', async () => {
  const { discord, call, register } = await openBareBot();
  expect((await call('GET', '/applications/@me')).integration_types_config).toEqual({ 0: {} });
  expect((await register(anywhere)).code).toBe(50035);
  discord.application.integration_types_config[1] = {};
  expect(await register(anywhere)).toMatchObject([anywhere]);
});

test('without the bot, a command needs an install, the integration type and the context', async () => {
  const { discord } = await open();
  expect(() => discord.command(bob, group, 'go')).toThrow('Bob has not added the app');
  expect(() => discord.command(bob, foreign, 'go')).toThrow('Bob has not added the app');
  expect(() => discord.command(owner, foreign, 'bot')).toThrow('only where the bot has been added');
  expect(() => discord.command(owner, group, 'server')).toThrow('only in a server');
  expect(discord.command(owner, foreign, 'server').command).toBe('server');
});

test.for([
  ['a group', group, { context: 2, channel: { type: 3, recipients: [{ id: bob.id }, { id: carol.id }] } }],
  ['a chat of two', { ...group, recipients: [owner, bob] }, { context: 2, channel: { type: 1 } }],
  ['a server without the bot', foreign, { context: 0, guild_id: GUILD }],
] as const)('in %s anyone may press, and the only owner is whoever installed', async ([, here, expected]) => {
  const { discord, connect, answer } = await open();
  const next = await connect();
  const command = discord.command(owner, here, 'go');
  const sent = await next();
  await answer(command, { components: [row(button('a'))] });
  discord.press(bob, discord.seenIn(here)[0], 'a');
  expect(sent).toMatchObject(expected);
  for (const { authorizing_integration_owners: owners } of [sent, await next()])
    expect(owners).toEqual({ 1: owner.id });
});

test('where the bot is, the server is an owner too', async () => {
  const { discord, connect } = await open();
  const next = await connect();
  discord.command(owner, channel(), 'go');
  expect((await next()).authorizing_integration_owners).toEqual({ 0: GUILD, 1: owner.id });
  discord.command(bob, channel(), 'go');
  expect((await next()).authorizing_integration_owners).toEqual({ 0: GUILD });
});

test.for([
  ['a group', group, 40094, 50001],
  ['a server without the bot', foreign, 40094, 50001],
  ['a server with it', { ...foreign, isWithoutBot: false }, undefined, undefined],
] as const)('the sixth follow-up and the channel route in %s', async ([, here, sixth, edit]) => {
  const { discord, answer, followUp, call } = await open();
  const command = discord.command(owner, here, 'go');
  const { resource } = await answer(command);
  const codes = [];
  for (const _ of upTo(6)) codes.push((await followUp(command)).code);
  codes.push((await call('PATCH', `/channels/${here.id}/messages/${resource.message.id}`, { content: 'x' })).code);
  expect(codes).toEqual([...Array(5).fill(undefined), sixth, edit]);
});

test.for([
  [{ isWithoutBot: true, forcesPrivate: true }, false, true],
  [{ isWithoutBot: true }, true, false],
  [{ forcesPrivate: true }, false, false],
] as const)('Use External Apps and forced privacy in %o', async ([more, hasBit, isPrivate]) => {
  const { discord, connect, answer, followUp } = await open();
  const next = await connect();
  const command = discord.command(owner, channel(more), 'go');
  expect((BigInt((await next()).member.permissions) & PERMISSIONS.useExternalApps) !== 0n).toBe(hasBit);
  expect((await answer(command)).interaction.response_message_ephemeral).toBe(isPrivate);
  expect((await followUp(command)).flags).toBe(isPrivate ? 64 : 0);
});

test('a server without the bot can be heard on any shard', async () => {
  const { discord, connect } = await open();
  const shard = 1 - shardOf(GUILD, 2);
  await connect([shard, 2]);
  const receivers = [foreign, { ...foreign, shard }].map((here) => discord.command(owner, here, 'go').receivers);
  expect(receivers).toEqual([0, 1]);
});
