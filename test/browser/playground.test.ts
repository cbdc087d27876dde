import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { run } from '../support/running.js';

const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

function findChromium() {
  const candidates = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  return found;
}

/** When the test ends, no page may have had an error or asked for anything from outside. */
async function openPlayground() {
  const url = await run(['playground'], { PORT: '0' }).says(/http:\/\/127\.0\.0\.1:\d+/);
  const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET });
  const problems: string[] = [];
  onTestFinished(async () => {
    await browser.close();
    expect(problems).toEqual([]);
  });
  return async function tabOf(user: string) {
    const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('request', (request) => request.url().startsWith(url) || problems.push(request.url()));
    page.on(
      'console',
      (message) => message.text().includes('Content Security Policy') && problems.push(message.text()),
    );
    await page.goto(`${url}/?user=${user}`);
    const box = page.getByLabel('Message', { exact: true });
    const button = (label: string) => page.locator('discord-button:not([disabled])', { hasText: label }).last();
    return {
      page,
      box,
      button,
      sees: (text: string | RegExp) => page.getByText(text).last().waitFor(),
      async say(text: string) {
        await box.fill(text);
        await box.press('Enter');
      },
      async choose(menu: string, label: string) {
        const select = page.locator(`discord-string-select-menu[placeholder*="${menu}"]:not([disabled])`).last();
        await select.click();
        await select.locator(`[label="${label}"]`).click();
      },
    };
  };
}

test('a duel: typed with suggestions, played to the end, played again, exited', async () => {
  const { page, box, button, sees } = await (await openPlayground())('Alice');
  await sees('/duel vampire medusa');
  await box.pressSequentially('/duel vampire medusa');
  await sees('Vampire vs Medusa');
  await box.press('Enter');
  await sees('Round 1');
  await button('Skip').click();
  await button('Play again').click();
  await button('Skip').click();
  await page.getByText('Repeat it:').nth(1).waitFor();
  await button('Exit').click();
  await expect.poll(() => page.locator('discord-button').allInnerTexts()).toEqual(['Log', 'Play again', 'Exit']);
  expect(await page.getByText('Repeat it:').count()).toBe(2);
  expect(await page.evaluate('document.querySelector("main").scrollWidth')).toBe(390);
});

test('a challenge in two tabs keeps each pick private', async () => {
  const tabOf = await openPlayground();
  const [alice, bob] = [await tabOf('Alice'), await tabOf('Bob')];
  await alice.say('/challenge @Bob');
  await alice.choose('secret', 'Medusa');
  await Promise.all([alice.sees('has picked'), bob.sees('has picked')]);
  expect(await bob.page.locator('discord-embed').innerText()).not.toContain('Medusa');
  await bob.choose('secret', 'Blue Men');
  await alice.sees(/🏆 .* for (Alice|Bob)/);
  await alice.page.getByRole('button', { name: '#graveyard' }).click();
  await alice.sees('Welcome to #graveyard');
});

test('two users finish a series, one plays the computer, and the boards show it', async () => {
  const tabOf = await openPlayground();
  const tabs = { Alice: await tabOf('Alice'), Bob: await tabOf('Bob') };
  const { say, sees, page } = tabs.Alice;
  await say('/settings pace:instant');
  await sees('Settings saved');
  for (const [guest, players] of [
    ['Bob', ['Alice', 'Bob']],
    ['Fantasy Combat', ['Alice']],
  ] as const) {
    await say(`/series @${guest}`);
    for (const [bout, fighter] of ['Vampire', 'Barbarian', 'Blue Men', 'Medusa', 'Baba Yaga'].entries()) {
      for (const name of players) await tabs[name].choose(bout === 0 ? 'Pick your' : `${name}: pick`, fighter);
      await page
        .getByText(`Pick for bout ${bout + 2}`)
        .or(tabs.Alice.button('Exit'))
        .waitFor();
      if (await tabs.Alice.button('Exit').count()) break;
    }
    await tabs.Alice.button('Exit').click();
  }
  await say('/leaderboard');
  await sees(/🥇.*rating.*1 won, 0 lost/);
  await say('/stats');
  await sees('Against the computer (unranked)');
  expect(await page.getByText('wins the series').count()).toBe(2);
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
      await page.locator('dialog input').fill('90');
      await page.keyboard.press('Enter');
    } else {
      const angle = Number(/Angle (\d+)/.exec(await page.locator('discord-embed-description').innerText())?.[1]);
      await page.keyboard.press(angle < 90 ? 'ArrowRight' : 'ArrowLeft');
      await sees(`Angle ${angle < 90 ? angle - 4 : angle + 4}°`);
      await button('Fire').waitFor();
      await page.keyboard.press(' ');
    }
    await alice.sees('fires!');
  }
  expect(await alice.page.locator('img.picture').getAttribute('alt')).toContain('Casper, now a pie');
});
