import { expect, test } from 'vitest';
import { run } from '../support/running.js';
import { openBrowser, PHONE } from './tabs.js';

async function openPlayground() {
  return openBrowser(await run(['playground'], { PORT: '0' }).says(/http:\/\/127\.0\.0\.1:\d+/));
}

test('a duel: typed with suggestions, played to the end, played again, exited', async () => {
  const { page, box, button, sees } = await (await openPlayground())('Alice');
  const starters = page.getByRole('main').getByRole('button');
  await expect.poll(() => starters.count()).toBe(7);
  expect(await starters.first().innerText()).toMatch(/^\/duel \w+/);
  await box.pressSequentially('/duel vampire medusa');
  await page.getByRole('option', { name: /Vampire.*Medusa/ }).waitFor();
  await box.press('Enter');
  await sees('Round 1');
  await button('Skip').click();
  await button('Play again').click();
  await button('Skip').click();
  await page.getByRole('button', { name: 'Log', exact: true }).nth(1).waitFor();
  const exits = page.getByRole('button', { name: 'Exit' });
  await expect.poll(() => exits.count()).toBe(2);
  await button('Exit').click();
  await expect.poll(() => exits.count()).toBe(1);
  expect(await page.evaluate('document.querySelector("main").scrollWidth')).toBe(PHONE.width);
});

test('a challenge in two tabs keeps each pick private', async () => {
  const tabOf = await openPlayground();
  const [alice, bob] = [await tabOf('Alice'), await tabOf('Bob')];
  await alice.say('/challenge @Bob');
  await alice.choose('secret', 'Medusa');
  await Promise.all([alice.sees('has picked'), bob.sees('has picked')]);
  expect(await bob.page.getByRole('log').innerText()).not.toContain('Medusa');
  await bob.choose('secret', 'Blue Men');
  await Promise.all([alice.sees('Round 1'), bob.sees('Round 1')]);
  await alice.goTo('#graveyard');
  await alice.sees('Welcome to #graveyard');
});

test('two users finish a series, one plays the computer, and the boards show it', async () => {
  const tabOf = await openPlayground();
  const tabs = { Alice: await tabOf('Alice'), Bob: await tabOf('Bob') };
  const { say, sees, page } = tabs.Alice;
  await say('/settings pace instant');
  await sees('Settings saved');
  for (const [guest, players] of [
    ['Bob', ['Alice', 'Bob']],
    ['Fantasy Combat', ['Alice']],
  ] as const) {
    await say(`/series @${guest}`);
    for (const [bout, fighter] of ['Vampire', 'Barbarian', 'Blue Men', 'Medusa', 'Baba Yaga'].entries()) {
      for (const name of players) await tabs[name].choose(bout === 0 ? 'Pick your' : `${name}: pick`, fighter);
      const exit = page.getByRole('article').last().getByRole('button', { name: 'Exit' });
      await page
        .getByText(new RegExp(`pick.*bout ${bout + 2}`, 'i'))
        .or(exit)
        .first()
        .waitFor();
      if (await exit.count()) break;
    }
    await tabs.Alice.button('Exit').click();
  }
  await say('/leaderboard');
  await sees(/1 won, 0 lost/);
  await say('/stats');
  await sees(/Against the computer/);
});

test('Pumpkin Smash for two, by keys and modal, to the pie', { timeout: 120_000 }, async () => {
  const tabOf = await openPlayground();
  const tabs = { Alice: await tabOf('Alice'), Bob: await tabOf('Bob') };
  const { Alice: alice, Bob: bob } = tabs;
  await alice.say('/smash');
  await alice.button('Enter').waitFor();
  await alice.page.keyboard.press('Enter');
  await alice.choose('Pick a pumpkin', 'Joker');
  await bob.choose('Pick a pumpkin', 'Casper');
  await alice.button('Start').click();
  const turn = alice.page.getByText(/(Alice|Bob)’s turn|wins Pumpkin Smash/);
  for (let title = await turn.innerText(); title.includes('turn'); title = await turn.innerText()) {
    const { page, button, sees } = title.includes('Alice') ? alice : bob;
    await button('Fire').waitFor();
    if (page === bob.page) {
      await button('Exact angle').click();
      await page.getByRole('dialog').getByRole('textbox').fill('90');
      await page.keyboard.press('Enter');
    } else {
      const angle = Number(/Angle (\d+)/.exec(await page.getByRole('article').last().innerText())?.[1]);
      await page.keyboard.press(angle < 90 ? 'ArrowRight' : 'ArrowLeft');
      await sees(`Angle ${angle < 90 ? angle - 4 : angle + 4}°`);
      await button('Fire').waitFor();
      await page.keyboard.press(' ');
    }
    await alice.sees('fires!');
  }
  expect(await alice.page.locator('img.picture').getAttribute('alt')).toContain('Casper, now a pie');
});

test.for(['Classic', 'Storm'])(
  '%s for six fits a phone, after a shot, with no row of buttons wrapped',
  async (rules) => {
    const { page, say, button, choose, sees } = await (await openPlayground())('Alice');
    await say('/smash');
    await button('Enter').click();
    await choose('Pick a pumpkin', 'Joker');
    await choose('Rules', rules);
    for (const seats of [2, 3, 4, 5, 6])
      await button('Add computer')
        .click()
        .then(() => sees(`${seats} of 6`));
    await button('Start').click();
    await Promise.any([button('Fire').click(), sees('fires!')]);
    await sees(/fired at|Hit:|Every shell missed/);
    const layout = await page
      .getByRole('article')
      .last()
      .evaluate(async (message) => {
        await message.querySelector('img.picture').decode();
        const topOf = (element) => element.getBoundingClientRect().top;
        const needed = message.getBoundingClientRect().bottom - topOf(message.querySelector('.embed'));
        const lines = new Set([...message.querySelectorAll('.row button')].map(topOf)).size;
        return { spare: message.closest('main').clientHeight - needed, lines };
      });
    expect([layout.spare >= 0, layout.lines]).toEqual([true, 3]);
  },
);
