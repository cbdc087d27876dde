import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1200, height: 800 };

function findChromium() {
  const candidates = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  return found;
}

/** When the test ends, no page may have had an error or asked for anything from outside. */
export async function openBrowser(url: string) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET });
  // Tabs of one context share their connections, as a person's do.
  const context = await browser.newContext({ viewport: PHONE });
  const problems: string[] = [];
  onTestFinished(async () => {
    await browser.close();
    expect(problems).toEqual([]);
  });
  return async function tabOf(user: string, query = '') {
    const page = await context.newPage();
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('request', (request) => request.url().startsWith(url) || problems.push(request.url()));
    page.on('console', (line) => line.text().includes('Content Security Policy') && problems.push(line.text()));
    await page.goto(`${url}/?user=${user}${query}`);
    return controlsOf(page);
  };
}

function controlsOf(page: Page) {
  const box = page.getByRole('textbox', { name: 'Message' });
  const select = (name: string) => page.getByRole('log').getByRole('combobox', { name, disabled: false }).last();
  return {
    page,
    box,
    select,
    button: (name: string) => page.getByRole('log').getByRole('button', { name, disabled: false }).last(),
    sees: (text: string | RegExp) => page.getByText(text).last().waitFor(),
    async say(text: string) {
      await box.fill(text);
      await box.press('Enter');
    },
    async choose(menu: string, label: string) {
      await select(menu).click();
      await page.getByRole('log').getByRole('option', { name: label }).click();
    },
    async goTo(channel: string) {
      await page.getByRole('button', { name: 'Channels' }).click();
      await page.getByRole('navigation').getByRole('button', { name: channel }).click();
    },
  };
}
