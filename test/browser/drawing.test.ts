import { expect, test } from 'vitest';
import { CHANNELS, USERS } from '../../src/playground/cast.js';
import { button, row } from '../playground/bare-bot.js';
import { upTo } from '../support/cast.js';
import { boxOf, isOnScreen, openBarePage, png } from './bare-page.js';
import { DESKTOP, PHONE } from './tabs.js';

test('custom emoji are pictures in every text that takes them, 1.375 em wide and touching', async () => {
  const { page, post, addEmoji, sees } = await openBarePage();
  const bar = `<:bar:${addEmoji('bar')}>`;
  const embed = { title: bar, description: bar, fields: [{ name: bar, value: bar }], footer: { text: bar } };
  post({ content: `A ${bar}${bar} <:gone:12345678901234567>`, embeds: [embed] });
  await sees(':gone:');
  const pictures = page.getByRole('img', { name: ':bar:' });
  await expect
    .poll(() => pictures.evaluateAll((all) => all.map((one) => (one as HTMLImageElement).naturalWidth)))
    .toEqual(Array(6).fill(128));
  const [first, second] = [await boxOf(pictures.nth(0)), await boxOf(pictures.nth(1))];
  expect([first.width, second.x]).toEqual([22, first.right]);
});

test('buttons and options show their emoji, and keep their label as their name', async () => {
  const { page, post, addEmoji, select } = await openBarePage();
  const emoji = [{ id: addEmoji('face') }, { name: '🎃' }];
  const options = emoji.map((one, index) => ({ label: 'Go', value: `${index}`, description: 'About', emoji: one }));
  const buttons = emoji.map((one, index) => button(`${index}`, { emoji: one }));
  post({ components: [row(...buttons), row({ type: 3, custom_id: 'm', placeholder: 'Pick', options })] });
  await select('Pick').click();
  for (const role of ['button', 'option'] as const) {
    const controls = page.getByRole(role, { name: 'Go', exact: true });
    expect([await controls.first().locator('img').count(), await controls.last().innerText()]).toEqual([
      1,
      expect.stringContaining('🎃'),
    ]);
  }
});

test('subtext is small and takes one line, and a field has no headings', async () => {
  const { page, post, sees } = await openBarePage();
  const description = '## Two\nBlow\n-# sum **one**\n-# more\n\n> Next\n### Three';
  post({ content: '# One', embeds: [{ description, fields: [{ name: 'Name', value: '# Four' }] }] });
  await sees('# Four');
  expect(await page.getByRole('log').getByRole('heading').allInnerTexts()).toEqual(['One', 'Two', 'Three']);
  const [sum, more] = [page.getByText('sum one', { exact: true }), page.getByText('more', { exact: true })];
  expect(await sum.evaluate((element) => getComputedStyle(element).fontSize)).toBe('12px');
  expect((await boxOf(more)).y).toBe((await boxOf(sum)).bottom);
});

test('markup stays text, and a link to the outside leads nowhere', async () => {
  const { page, post, sees } = await openBarePage();
  const text = '<img src=x onerror=alert(1)> [a](javascript:alert(1)) https://example.invalid';
  const embed = { title: text, description: text, author: { name: text }, footer: { text } };
  post({ content: text, embeds: [embed], components: [row(button('a', { label: text }))] });
  await sees('<img src=x');
  expect(await page.getByRole('log').locator('img, a').count()).toBe(0);
});

test('an embed stands out from the page, and inline fields share a row on a desktop only', async () => {
  const { page, post, sees } = await openBarePage();
  post({ embeds: [{ fields: upTo(4).map((index) => ({ name: `Field ${index}`, value: 'x', inline: true })) }] });
  await sees('Field 4');
  const lightness = (selector: string) =>
    page.locator(selector).evaluate((element) => Number(/\d+/.exec(getComputedStyle(element).backgroundColor)));
  expect((await lightness('.embed')) - (await lightness('html'))).toBeGreaterThan(12);
  const rows = async () =>
    new Set(await Promise.all(upTo(4).map(async (index) => (await boxOf(page.getByText(`Field ${index}`))).y))).size;
  expect(await rows()).toBe(4);
  await page.setViewportSize(DESKTOP);
  expect(await rows()).toBe(2);
});

test('nothing is wider than a phone, and buttons wrap at their full size', async () => {
  const { page, post, select } = await openBarePage();
  const long = 'W'.repeat(80);
  const picture = { url: 'attachment://a.png' };
  const menu = {
    type: 3,
    custom_id: 'm',
    placeholder: long,
    options: [{ label: long, value: 'a', description: long }],
  };
  post(
    {
      content: long,
      embeds: [
        { title: long, description: `\`\`\`${long}\`\`\``, thumbnail: picture, image: picture, footer: { text: long } },
      ],
      components: [row(...[...'abcde'].map((id) => button(id))), row(button('f', { label: long })), row(menu)],
    },
    { uploads: [{ field: 'files[0]', filename: 'a.png', contentType: 'image/png', data: png(800, 400) }] },
  );
  await select(long).click();
  const edges = await page
    .locator('header *, article :not(.label, .text *)')
    .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().right));
  expect(Math.max(...edges)).toBeLessThanOrEqual(PHONE.width);
  expect((await boxOf(page.getByRole('banner'))).height).toBe(48);
  const buttons = page.getByRole('button', { name: 'Go' });
  const [first, fifth] = [await boxOf(buttons.first()), await boxOf(buttons.last())];
  expect([first.width, first.height, fifth.x]).toEqual([60, 32, first.x]);
});

test('a timestamp counts by itself, in the reader’s language', async () => {
  const { tabOf, post } = await openBarePage();
  const { page, sees } = await tabOf('Alice', '&language=de');
  const now = Date.UTC(2030, 5, 15, 12);
  await page.clock.setFixedTime(now);
  post({ content: `<t:${now / 1000 + 300}:R> <t:${now / 1000}:D> <t:${'9'.repeat(20)}>` });
  await sees(/in 5 Minuten 1\d\. Juni 2030/);
  await page.clock.setFixedTime(now + 280_000);
  await sees('in 20 Sekunden');
});

test('a link to a message goes to it, in whichever channel', async () => {
  const { page, post, sees } = await openBarePage();
  const channel = CHANNELS[1];
  const [{ id }] = upTo(30).map((index) => post({ content: `Line ${index}.` }, { channel }));
  post({ content: `<@${USERS[1].id}> https://discord.com/channels/${channel.guildId}/${channel.id}/${id}` });
  await sees('@Bob');
  await page.getByRole('link').click();
  await expect.poll(() => isOnScreen(page.getByText('Line 1.'))).toBe(true);
  expect(page.url()).toContain('channel=graveyard');
});
