import { expect, test } from 'vitest';
import { languages } from '../../src/text/languages.js';
import { translatorFor } from '../../src/text/translator.js';
import { DRAWABLE } from '../../src/views/pictures/name-label.js';
import { openArena } from '../support/arena.js';
import { alice, bob, carol, moderator, person, textOf, upTo } from '../support/cast.js';
import type { Table } from '../support/table.js';
import { tour } from '../support/tour.js';

const german = { ...alice, locale: 'de' };
const french = { ...bob, locale: 'fr' };
const say = (language: string, key, values?) => translatorFor(language)(key, values);
const DUEL = { fighters: 'vampire medusa' };

test.for(languages())(
  'every screen in %s is within Discord’s limits with 32-character names, and can be drawn',
  async (language) => {
    const arena = await openArena({ options: { translatorFor: () => translatorFor(language) } });
    await tour(
      arena,
      upTo(3).map((index) => person(`${index}`.padEnd(32, '_W*'))),
    );
    expect(arena.calls.filter(({ status }) => status === 400)).toEqual([]);
    const drawn = new Set<string>();
    JSON.stringify(arena.painter.subjects, (_, value) => (typeof value === 'string' ? drawn.add(value) && '' : value));
    expect(
      [...drawn]
        .join('')
        .replace(DRAWABLE, '')
        .replace(/[\s–…<>]/g, ''),
    ).toBe('');
    expect(drawn).toContain(say(language, 'card.caption'));
  },
);

test('a locale finds its file by its whole name or its first part, and any other gets English', () => {
  const locales = ['es-ES', 'es-419', 'pt-BR', 'de', 'fr', 'en-GB', 'ja', 'constructor'];
  expect(locales.map((locale) => translatorFor(locale).language)).toEqual([
    'es',
    'es',
    'pt-BR',
    'de',
    'fr',
    'en',
    'en',
    'en',
  ]);
});

test('public messages follow the setting, then a community server, then whoever starts the game', async () => {
  const { table } = await openArena();
  const firstRound = async (where: Table) => where.command(german, 'duel', DUEL).then(() => where.last.embeds[0].title);
  const community = (guildLocale: string) => table.elsewhere({ isCommunity: true, guildLocale });
  const titles = [await firstRound(table), await firstRound(community('fr')), await firstRound(community('ja'))];
  expect(await table.command({ ...moderator, locale: 'de' }, 'settings', { language: 'es' })).toContain(
    say('de', 'settings.language', { language: 'Español' }),
  );
  await table.command(moderator, 'settings', { pace: 'slow' });
  titles.push(await firstRound(community('fr')));
  for (const name of ['odds', 'stats', 'leaderboard']) await table.command(german, name);
  expect(textOf(...table.messages)).toContain(say('es', 'odds.table-title'));
  expect(table.text).toContain(say('es', 'leaderboard.empty'));
  await table.command(moderator, 'settings', { language: 'automatic' });
  titles.push(await firstRound(table.elsewhere()));
  expect(titles).toEqual(['de', 'fr', 'de', 'es', 'de'].map((language) => say(language, 'fight.round', { round: 1 })));
});

test('a match keeps its language through a new setting and a restart, while private replies follow each user', async () => {
  const { table, restart } = await openArena();
  await table.command(german, 'challenge', { user: bob });
  await table.command(moderator, 'settings', { language: 'es' });
  await restart();
  const pick = say('de', 'invitation.pick');
  expect(await table.choose({ ...carol, locale: 'pt-BR' }, pick)).toBe(say('pt-BR', 'invitation.refusal.seat-taken'));
  for (const user of [french, german]) await table.choose(user, pick);
  await table.waitFor(say('de', 'button.play-again'));
  expect(await table.press(french, say('de', 'button.log'))).toContain(say('fr', 'fighter.vampire.name'));
  expect(await table.command(french, 'daily')).toContain(say('fr', 'daily.title', { number: 60 }));
});

test('descriptions are registered in every language, under English names, and only once', async () => {
  const { discord, calls, restart } = await openArena();
  await restart();
  const remove = discord.commands.find(({ name }) => name === 'manage').options[0];
  expect(remove.options[0]).toMatchObject({
    name: 'user',
    description_localizations: Object.fromEntries(
      ['de', 'es-ES', 'es-419', 'fr', 'pt-BR'].map((locale) => [locale, say(locale, 'command.manage.user')]),
    ),
  });
  expect(calls.filter(({ route }) => route === 'register')).toHaveLength(1);
});
