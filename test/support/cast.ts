import { controlsIn, textsOf } from '../../src/playground/stand-in/limits.js';
import type { Message } from '../../src/playground/stand-in/messages.js';
import { type Channel, PERMISSIONS, snowflake, type User } from '../../src/playground/stand-in/world.js';

export const GUILD = '1200000000000000001';

export const person = (name: string, more: Partial<User> = {}): User => ({ id: snowflake(), name, ...more });
export const channel = (more: Partial<Channel> = {}): Channel => ({
  id: snowflake(),
  name: 'arena',
  guildId: GUILD,
  ...more,
});

export const alice = person('Alice');
export const bob = person('Bob');
export const carol = person('Carol');
export const moderator = person('Mod', { permissions: PERMISSIONS.manageMessages | PERMISSIONS.manageGuild });

/** All the words in these messages, controls aside. A custom emoji reads as `:name:`. */
export function textOf(...messages: (Message | undefined)[]): string {
  return messages
    .flatMap((message) => (message ? [message.content, ...message.embeds.flatMap(textsOf)] : []))
    .join('\n')
    .replace(/<:(\w+)_fc\w{4}:\d+>/g, ':$1:');
}

/** A button's label, or a select's placeholder, for each control that can be used. */
export function labelsOf(message: Message): string[] {
  return usable(message).map(labelOf);
}

export function usable(message: Message) {
  return controlsIn(message.components).filter(({ disabled }) => !disabled);
}

export function controlOf(message: Message, label: string) {
  const controls = usable(message);
  const control =
    controls.find((one) => labelOf(one) === label) ?? controls.find((one) => labelOf(one).includes(label));
  if (!control) throw new Error(`No "${label}" among ${labelsOf(message)} in: ${textOf(message)}`);
  return control;
}

export function roundsOf(messages: Message[]): number[] {
  return messages.flatMap(({ embeds }) =>
    embeds.flatMap(({ title }) => /^Round (\d+)$/.exec(title ?? '')?.[1] ?? []).map(Number),
  );
}

export const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

function labelOf(control: ReturnType<typeof usable>[number]): string {
  return 'label' in control ? control.label : (control.placeholder ?? '');
}
