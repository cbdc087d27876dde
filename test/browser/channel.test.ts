import { expect, test } from 'vitest';
import { USERS } from '../../src/playground/cast.js';
import { button, row } from '../playground/bare-bot.js';
import { upTo } from '../support/cast.js';
import { boxOf, isOnScreen, openBarePage } from './bare-page.js';

const go = { name: 'go', description: 'Go on' };

async function openLongChannel() {
  const bare = await openBarePage(go);
  const messages = upTo(60).map((index) => bare.post({ content: `Line ${index}.`, components: [row(button('a'))] }));
  await bare.sees('Line 60.');
  const seesOnScreen = (text: string) => expect.poll(() => isOnScreen(bare.page.getByText(text))).toBe(true);
  return { ...bare, messages, seesOnScreen };
}

test('every message stays, and someone else’s new one does not move what is being read', async () => {
  const { page, post, sees, seesOnScreen } = await openLongChannel();
  await page.getByText('Line 1.').scrollIntoViewIfNeeded();
  const line = page.getByText('Line 20.');
  await line.scrollIntoViewIfNeeded();
  const { y } = await boxOf(line);
  post({ content: 'From Bob' }, { user: USERS[1] });
  await sees('From Bob');
  expect((await boxOf(line)).y).toBeCloseTo(y, 0);
  await page.getByRole('button', { name: 'Jump to present' }).click();
  await seesOnScreen('From Bob');
});

test('after scrolling up, your own command or click is answered in sight, and its later messages leave you be', async () => {
  const { page, say, sees, answer, followUp, nextInteraction, seesOnScreen } = await openLongChannel();
  await page.getByText('Line 1.').scrollIntoViewIfNeeded();
  await say('/go');
  await answer(await nextInteraction(), { content: 'Commanded' });
  await seesOnScreen('Commanded');
  await page.getByRole('button', { name: 'Go' }).first().click();
  const click = await nextInteraction();
  await answer(click, { content: 'Clicked' });
  await seesOnScreen('Clicked');
  await page.getByText('Line 20.').scrollIntoViewIfNeeded();
  await followUp(click);
  await sees('more');
  await seesOnScreen('Line 20.');
});

test('typing draws no message, and an edit draws only its own', async () => {
  const { page, box, sees, discord, messages } = await openLongChannel();
  // Each drawing of a message formats the time at which it was sent.
  await page.evaluate('window.drawn = 0; Date.prototype.toLocaleTimeString = () => String(++window.drawn)');
  await box.pressSequentially('/g');
  await sees('Go on');
  expect(await page.evaluate('drawn')).toBe(0);
  discord.messages.edit(messages[3].id, { body: { content: 'Edited' }, uploads: [] });
  await sees('Edited');
  expect(await page.evaluate('drawn')).toBe(1);
});

test('eight tabs all work', async () => {
  const { tabOf, answer, nextInteraction } = await openBarePage(go);
  const tabs = [];
  for (const _ of upTo(7)) tabs.push(await tabOf('Bob'));
  await tabs[6].say('/go');
  await answer(await nextInteraction(), { content: 'Answered' });
  for (const { sees } of tabs) await sees('Answered');
});

test('an empty channel offers seven commands, all on a phone’s screen, once they are registered', async () => {
  const { page, box, register } = await openBarePage();
  const options = [{ ...go, type: 3, required: true }];
  await register(...upTo(9).map((index) => ({ ...go, name: `go${index}`, options })));
  const starters = page.getByRole('main').getByRole('button');
  await expect.poll(() => starters.count()).toBe(7);
  expect([await isOnScreen(starters.first()), await isOnScreen(starters.last())]).toEqual([true, true]);
  await starters.first().click();
  expect(await box.inputValue()).toBe('/go1 ');
});

test('each user has a language, which the address keeps and the bot is told', async () => {
  const { page, sees, say, nextInteraction } = await openBarePage({
    ...go,
    description_localizations: { de: 'Weiter' },
  });
  const language = page.getByRole('combobox', { name: 'Language' });
  await language.selectOption('de');
  await sees('Weiter');
  await page.getByRole('button', { name: 'Bob' }).click();
  await sees('Go on');
  expect(await language.inputValue()).toBe('en-US');
  await page.getByRole('button', { name: 'Alice' }).click();
  expect(page.url()).toContain('?user=Alice&channel=arena&language=de');
  await page.reload();
  await say('/go');
  expect([(await nextInteraction()).user.locale, await language.inputValue()]).toEqual(['de', 'de']);
});

test('in the group chat only Alice has commands, and Bob can press their buttons', async () => {
  const { goTo, say, tabOf, answer, nextInteraction } = await openBarePage({ ...go, integration_types: [0, 1] });
  const bob = await tabOf('Bob', '&channel=friends');
  await bob.sees('Switch to Alice');
  await bob.say('/go');
  await bob.sees('Bob has not added the app');
  await goTo('friends');
  await say('/go');
  await answer(await nextInteraction(), { components: [row(button('a'))] });
  await bob.button('Go').click();
  expect(await nextInteraction()).toMatchObject({ user: { name: 'Bob' }, installerId: USERS[0].id });
});
