import { expect, test } from 'vitest';
import { button, row } from '../playground/bare-bot.js';
import { upTo } from '../support/cast.js';
import { boxOf, openBarePage } from './bare-page.js';

const options = upTo(6).map((index) => ({ label: `Option ${index}`, value: `${index}` }));
const menu = row({ type: 3, custom_id: 'menu', placeholder: 'Pick', options });

test('a double click opens a select and picks nothing, and Escape or a click outside closes it', async () => {
  const { page, post, select, discord } = await openBarePage();
  post({ content: 'Line\n'.repeat(20), components: [menu] });
  const list = page.getByRole('listbox', { name: 'Pick' });
  await select('Pick').dblclick();
  await list.waitFor();
  await page.keyboard.press('Escape');
  await list.waitFor({ state: 'hidden' });
  await select('Pick').click();
  await list.waitFor();
  await page.mouse.click(10, 200);
  await list.waitFor({ state: 'hidden' });
  expect(discord.interactions.all()).toEqual([]);
});

test('a double click on an option does not press the button that lay under it', async () => {
  const { page, post, select, button: named, nextInteraction, answer } = await openBarePage();
  post({ components: [row(button('leave', { label: 'Leave' }))] });
  post({ components: [menu] });
  await select('Pick').waitFor();
  const { x, y } = await boxOf(named('Leave'));
  const pressed: string[] = [];
  page.on('request', (request) => pressed.push(request.postDataJSON()?.customId));
  await select('Pick').click();
  await page.mouse.dblclick(x + 10, y + 10);
  await answer(await nextInteraction(), { content: 'Picked' });
  await page.getByText('Picked').waitFor();
  expect(pressed).toEqual(['menu']);
});

test('the keyboard reaches a select and chooses from it', async () => {
  const { page, post, box, select, connect } = await openBarePage();
  const next = await connect();
  post({ components: [row(button('enter', { label: 'Enter' })), menu] });
  await select('Pick').waitFor();
  const sent = next();
  await box.press('Shift+Tab');
  for (const key of ['Enter', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  expect((await sent).data).toMatchObject({ custom_id: 'menu', values: ['3'] });
});

test.for(['Enter', 'Space'])('%s on a focused button presses that button, and not its namesake', async (key) => {
  const { post, button: named, connect } = await openBarePage();
  const next = await connect();
  post({ components: [row(button('focused'))] });
  post({ components: [row(button('enter', { label: 'Enter' }), button('fire', { label: 'Fire' }))] });
  await named('Fire').waitFor();
  const sent = next();
  await named('Go').press(key);
  expect((await sent).data.custom_id).toBe('focused');
});

test('Space fires after a click on another button, whatever the language', async () => {
  const { page, post, button: named, connect, nextInteraction, answer } = await openBarePage();
  post({ components: [row(button('aim'), button('fire', { label: 'Feuer', emoji: { name: '🔥' } }))] });
  await named('Go').click();
  await answer(await nextInteraction(), {}, 6);
  await named('Feuer').waitFor();
  const sent = (await connect())();
  await page.keyboard.press('Space');
  expect((await sent).data.custom_id).toBe('fire');
});

test('a click beside the list of channels closes it, and presses nothing behind it', async () => {
  const { page, post, button: named } = await openBarePage();
  post({ components: [row(button('wide', { label: 'W'.repeat(40) }))] });
  const { right, y } = await boxOf(named('WWW'));
  await page.getByRole('button', { name: 'Channels' }).click();
  await page.mouse.click(right - 10, y + 10);
  await page.getByRole('navigation').waitFor({ state: 'hidden' });
  expect(await page.locator('[aria-busy]').count()).toBe(0);
});

test('a click outside closes a modal, and one inside does not', async () => {
  const { page, post, button: named, nextInteraction, answer } = await openBarePage();
  post({ components: [row(button('ask'))] });
  await named('Go').click();
  const field = { type: 18, label: 'Angle', component: { type: 4, custom_id: 'a', style: 1 } };
  await answer(await nextInteraction(), { title: 'Aim', custom_id: 'aim', components: [field] }, 9);
  const dialog = page.getByRole('dialog', { name: 'Aim' });
  await dialog.click({ position: { x: 8, y: 8 } });
  expect(await dialog.isVisible()).toBe(true);
  await page.mouse.click(5, 5);
  await dialog.waitFor({ state: 'hidden' });
});
