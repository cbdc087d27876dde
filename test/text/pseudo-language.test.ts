import { readFileSync } from 'node:fs';
import MessageFormat from '@messageformat/core';
import { parse } from '@messageformat/parser';
import { createCanvas } from '@napi-rs/canvas';
import { expect, onTestFinished, test, vi } from 'vitest';
import { translatorOf } from '../../src/text/translator.js';
import { draw } from '../../src/views/pictures/draw.js';
import { isDrawn } from '../../src/views/pictures/subject.js';
import { openArena } from '../support/arena.js';
import { person } from '../support/cast.js';
import { tour } from '../support/tour.js';

/** The fields of Discord's JSON that a person reads. */
const READ = ['content', 'title', 'description', 'text', 'name', 'value', 'label', 'placeholder'];
/** What is the same in every language: commands, Discord's own markup, links, the letters for two of a kind, each language's own name, and what the tour typed. */
const NOT_WORDS =
  /`\/[^`]*`|<t:\d+:R>|<:\w+:\d+>|https:\S+|\b[AB]\b|^b$|^(English|Español|Português \(Brasil\)|Deutsch|Français)$/g;

/** English, with the Latin letters of each sentence turned Cyrillic. Russian gives it Cyrillic lists too. */
function pseudoLanguage() {
  const cyrillic = (text: string) =>
    text.replace(/[a-z]/gi, (letter) => String.fromCharCode(0x430 + (letter.charCodeAt(0) % 32)));
  const textIn = (tokens) =>
    tokens.flatMap((token) =>
      token.type === 'content' ? [token.ctx] : textIn(token.cases?.flatMap((one) => one.tokens) ?? []),
    );
  const sentences = Object.entries<string>(JSON.parse(readFileSync('locales/en.json', 'utf8'))).map(
    ([key, english]) => {
      let sentence = english;
      for (const { offset, text } of textIn(parse(english)))
        sentence = sentence.slice(0, offset) + cyrillic(text) + sentence.slice(offset + text.length);
      return [key, new MessageFormat('en').compile(sentence)];
    },
  );
  return translatorOf('ru', Object.fromEntries(sentences));
}

function wordsIn(json: unknown): string[] {
  const words: string[] = [];
  JSON.stringify(json, function (this: object, key, value) {
    // An option's value, an option's name and a choice are for the bot.
    const isForTheBot =
      key === 'choices' ||
      (key === 'value' && !('name' in this)) ||
      (key === 'name' && ('description' in this || 'id' in this));
    if (READ.includes(key) && typeof value === 'string' && !isForTheBot) words.push(value);
    return key === 'choices' ? value?.filter(({ name, value }) => name !== value).map(({ name }) => ({ name })) : value;
  });
  return words;
}

test('in a language with no Latin letters, no message or picture has any', async () => {
  const pseudo = pseudoLanguage();
  const arena = await openArena({ options: { translatorFor: () => pseudo } });
  await tour(
    arena,
    ['Аня', '山田', 'Вера'].map((name) => person(name)),
  );
  const drawn = vi.spyOn(Object.getPrototypeOf(createCanvas(1, 1).getContext('2d')), 'fillText');
  onTestFinished(() => drawn.mockRestore());
  const lastOfEachKind = new Map(arena.painter.subjects.filter(isDrawn).map((subject) => [subject.kind, subject]));
  for (const subject of lastOfEachKind.values()) await draw(subject);

  const sent = arena.calls.filter(({ route }) => route !== 'add-emoji');
  const words = [...sent.flatMap(({ body }) => wordsIn(body)), ...drawn.mock.calls.map(([text]) => `${text}`)];
  const english = words
    .map((text) => text.replace(NOT_WORDS, ''))
    .flatMap((text) => text.match(/.{0,20}[a-z]+.{0,20}/i) ?? []);
  expect([...new Set(english)]).toEqual([]);
  expect([words.length > 2000, drawn.mock.calls.length > 50, lastOfEachKind.size >= 6]).toEqual([true, true, true]);
});
