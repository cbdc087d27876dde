import { createCanvas } from '@napi-rs/canvas';
import type { Locator } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { CHANNELS, USERS } from '../../src/playground/cast.js';
import { servePlayground } from '../../src/playground/server.js';
import type { Interaction } from '../../src/playground/stand-in/interactions.js';
import type { Upload } from '../../src/playground/stand-in/messages.js';
import { openBareBot } from '../playground/bare-bot.js';
import { eventually } from '../support/bot-process.js';
import { openBrowser } from './tabs.js';

export function png(width: number, height: number) {
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').fillRect(0, 0, width, height);
  return canvas.toBuffer('image/png');
}

export async function boxOf(locator: Locator) {
  const { x, y, width, height } = (await locator.boundingBox()) ?? { x: NaN, y: NaN, width: NaN, height: NaN };
  return { x, y, width, height, right: x + width, bottom: y + height };
}

export function isOnScreen(locator: Locator) {
  return locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}

/** Alice's tab on a playground with no bot, so that a test can post exactly what it needs. */
export async function openBarePage(...commands: object[]) {
  const bot = await openBareBot();
  const { discord } = bot;
  discord.application.integration_types_config[1] = {};
  await bot.register(...commands);
  const { url, server } = await servePlayground(discord, 0);
  onTestFinished(() => void server.close());
  const tabOf = await openBrowser(url);
  return {
    ...bot,
    ...(await tabOf('Alice')),
    tabOf,
    post: (body: object, { channel = CHANNELS[0], user = USERS[0], uploads = [] as Upload[] } = {}) =>
      discord.messages.create({ channel, user, command: 'test' }, { body, uploads }),
    addEmoji: (name: string) =>
      discord.emojis.create({ name, image: `data:image/png;base64,${png(128, 128).toString('base64')}` }).id,
    async nextInteraction() {
      await eventually(() => discord.interactions.unanswered.length > 0, 10_000);
      return discord.interactions.unanswered[0] as Interaction;
    },
  };
}
