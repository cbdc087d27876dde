import { expect, test } from 'vitest';
import { alice, channel } from '../support/cast.js';
import { button, openBareBot, row } from './bare-bot.js';

const EMOJI = '<:ab:12345678901234567>';
const menu = (emoji: object) => row({ type: 3, custom_id: 'm', options: [{ label: 'A', value: 'a', emoji }] });

test.for([
  [
    '200 elements in each of two texts',
    () => ({ content: '🎃'.repeat(200), embeds: [{ description: '**a** '.repeat(200) }] }),
    0,
  ],
  ['much punctuation', () => ({ content: 'a, \\* b.\n'.repeat(201) }), 0],
  ['201 emoji', () => ({ content: '🎃'.repeat(201) }), 1],
  ['201 nested elements', () => ({ embeds: [{ description: `-# **${EMOJI}**\n`.repeat(67) }] }), 1],
  ['201 elements in a field', () => ({ embeds: [{ fields: [{ name: 'a', value: '`a` '.repeat(201) }] }] }), 1],
  [
    'custom emoji in a footer and an author',
    () => ({ embeds: [{ footer: { text: EMOJI }, author: { name: EMOJI } }] }),
    2,
  ],
  [
    'unknown emoji on controls',
    () => ({ components: [row(button('a', { emoji: { id: '1' } })), menu({ id: '2' })] }),
    2,
  ],
  [
    'known emoji on controls',
    (id: string) => ({ components: [row(button('a', { emoji: { id } })), menu({ name: '🎃' })] }),
    0,
  ],
] as const)('the violations of a message with %s', async ([, make, count]) => {
  const { discord, answer } = await openBareBot();
  const { id } = discord.emojis.create({ name: 'ab', image: 'data:image/png;base64,' });
  await answer(discord.interactions.open(2, { user: alice, channel: channel(), command: 'go' }), make(id));
  expect([discord.messages.all().length, discord.rest.violations.length]).toEqual([1, count]);
});
