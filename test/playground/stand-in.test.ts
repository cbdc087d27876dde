import { expect, onTestFinished, test, vi } from 'vitest';
import { looseFiles } from '../../src/playground/stand-in/messages.js';
import { StandIn } from '../../src/playground/stand-in/stand-in.js';
import { alice, channel, upTo } from '../support/cast.js';

const button = (custom_id: string) => ({ type: 2, style: 1, label: 'Go', custom_id });
const row = (...ids: string[]) => ({ type: 1, components: ids.map(button) });

/** With no bot: the test makes the calls itself. */
async function open() {
  const discord = await StandIn.start();
  onTestFinished(() => discord.close());
  const here = channel();
  async function call(method: string, path: string, json: object, file?: string) {
    const form = new FormData();
    form.set('payload_json', JSON.stringify(json));
    if (file) form.set('files[0]', new Blob(['picture']), file);
    const response = await fetch(`${discord.apiUrl}/v10${path}`, {
      method,
      body: form,
      headers: { authorization: `Bot ${discord.token}` },
    });
    return response.ok ? 'ok' : ((await response.json()).code ?? response.status);
  }
  function interact() {
    const { id, token } = discord.interactions.open(2, { user: alice, channel: here, command: 'test' });
    return {
      answer: (type: number, data: object = { content: 'hi' }, file?: string) =>
        call('POST', `/interactions/${id}/${token}/callback`, { type, data }, file),
      edit: (data: object = { content: 'again' }, file?: string) =>
        call('PATCH', `/webhooks/1/${token}/messages/%40original`, data, file),
      followUp: () => call('POST', `/webhooks/1/${token}`, { content: 'more' }),
    };
  }
  return { discord, call, interact, here };
}

test.for([
  ['long content', { content: 'x'.repeat(2001) }, 50035],
  ['eleven embeds', { embeds: Array(11).fill({ title: 'x' }) }, 50035],
  ['over 6000 characters of embeds', { embeds: Array(2).fill({ description: 'x'.repeat(3001) }) }, 50035],
  ['six buttons in a row', { components: [row(...'abcdef')] }, 50035],
  ['six rows', { components: [...'abcdef'].map((id) => row(id)) }, 50035],
  ['a repeated custom id', { components: [row('a'), row('a')] }, 50035],
  ['a long custom id', { components: [row('a'.repeat(101))] }, 50035],
  ['a picture that is not attached', { embeds: [{ image: { url: 'attachment://a.png' } }] }, 50035],
  ['nothing', { content: '' }, 50006],
] as const)('a message with %s is refused', async ([, data, code]) => {
  const { discord, interact } = await open();
  expect([await interact().answer(4, data), discord.rest.violations.length]).toEqual([code, 1]);
});

test('an interaction takes one legal answer, within 3 s, and its token lasts 15 minutes', async () => {
  const { interact } = await open();
  vi.useFakeTimers({ toFake: ['setTimeout', 'Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const [prompt, late] = [interact(), interact()];
  expect([await prompt.edit(), await prompt.answer(7), await prompt.answer(4), await prompt.answer(4)]).toEqual([
    10015,
    50035,
    'ok',
    40060,
  ]);
  vi.advanceTimersByTime(3000);
  expect([await late.answer(4), await prompt.edit()]).toEqual([10062, 'ok']);
  vi.setSystemTime(Date.now() + 15 * 60_000);
  expect(await prompt.edit()).toBe(50027);
});

test('uploads pile up unless the list of attachments is sent, and an SVG cannot be embedded', async () => {
  const { discord, interact } = await open();
  const { answer, edit } = interact();
  const showing = (name: string) => ({ embeds: [{ image: { url: `attachment://${name}` } }] });
  const loose = () => looseFiles(discord.messages.all()[0]).map(({ filename }) => filename);
  await answer(4, showing('a.png'), 'a.png');
  await edit(showing('b.png'), 'b.png');
  expect(loose()).toEqual(['a.png']);
  await edit({ ...showing('c.png'), attachments: [{ id: '0' }] }, 'c.png');
  expect([loose(), await edit(showing('d.svg'), 'd.svg')]).toEqual([[], 50035]);
});

test('a token gets five calls in 2 s, a channel thirty follow-ups a minute, and the channel route needs access', async () => {
  const { discord, interact, call, here } = await open();
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const results = [];
  for (const _ of upTo(31)) {
    const { answer, followUp } = interact();
    await answer(4);
    results.push(await followUp());
  }
  const { answer, edit } = interact();
  await answer(4);
  for (const _ of upTo(6)) results.push(await edit());
  expect(results).toEqual([...Array(30).fill('ok'), 429, ...Array(5).fill('ok'), 429]);
  expect(await call('PATCH', `/channels/${here.id}/messages/${discord.messages.all()[0].id}`, { content: 'x' })).toBe(
    50001,
  );
});
