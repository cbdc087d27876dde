import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { openBarePage } from './bare-page.js';

const user = { type: 6, name: 'user', description: 'Who', required: true };
const manage = {
  name: 'manage',
  description: 'Manage',
  options: ['add', 'remove'].map((name) => ({ type: 1, name, description: name, options: [user] })),
};

/** Types the text, and holds back its request for suggestions until the result is called. */
async function typeAndHold(page: Page, text: string) {
  const held: (() => Promise<unknown>)[] = [];
  await page.route('**/act?*', (route) =>
    route.request().postDataJSON().do === 'complete' && held.length === 0
      ? held.push(() => Promise.all([page.waitForEvent('requestfinished'), route.continue()]))
      : route.continue(),
  );
  await page.getByRole('textbox').fill(text);
  await expect.poll(() => held.length).toBe(1);
  return held[0];
}

test('Tab completes a subcommand and a person, each with a space after it', async () => {
  const { box, connect } = await openBarePage(manage);
  for (const [typed, completed] of [
    ['/manage r', '/manage remove '],
    ['b', '/manage remove @Bob '],
  ]) {
    await box.pressSequentially(typed);
    await box.press('Tab');
    await expect.poll(() => box.inputValue()).toBe(completed);
  }
  const sent = (await connect())();
  await box.press('Enter');
  expect((await sent).data.options).toMatchObject([{ name: 'remove', options: [{ name: 'user' }] }]);
});

test('a Tab that outruns the suggestions waits for the right ones', async () => {
  const { page, box } = await openBarePage(manage);
  await box.fill('/');
  await page.getByRole('option', { name: '/manage add' }).waitFor();
  const release = await typeAndHold(page, '/manage r');
  await box.press('Tab');
  await release();
  await expect.poll(() => box.inputValue()).toBe('/manage remove ');
});

test('a mistake is explained and the text kept, until the next key', async () => {
  const { page, box } = await openBarePage(manage);
  const release = await typeAndHold(page, '/mangae');
  await box.press('Enter');
  await page.getByRole('alert').waitFor();
  await release();
  expect(await page.getByRole('alert').innerText()).toBe('There is no /mangae. Did you mean /manage?');
  expect(await box.inputValue()).toBe('/mangae');
  await box.press('Backspace');
  await page.getByRole('alert').waitFor({ state: 'hidden' });
});

test('a click outside closes the suggestions, and a slash typed anywhere opens them', async () => {
  const { page, box } = await openBarePage(manage);
  const list = page.getByRole('listbox', { name: 'Suggestions' });
  await page.getByRole('heading').click();
  await page.keyboard.type('/m');
  await list.waitFor();
  await page.mouse.click(180, 80);
  await list.waitFor({ state: 'hidden' });
  expect(await box.inputValue()).toBe('/m');
});
