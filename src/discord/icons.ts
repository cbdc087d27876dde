import { type APIEmbed, type APIEmoji, type APIMessageComponentEmoji, ComponentType } from 'discord.js';
import { remembered } from '../games/remembered.js';
import { iconWriter, withUnicode } from '../views/icons.js';
import type { Page, Row } from '../views/page.js';

type EmojiByName = ReadonlyMap<string, APIEmoji> | undefined;

const writers = new WeakMap<object, (text: string) => string>();

/** The page with each icon as the application's emoji, or as Unicode if there are none. */
export function withEmoji(page: Page, byName: EmojiByName): Page {
  const text = byName
    ? remembered(writers, byName, () => iconWriter((name) => `<:${byName.get(name)?.name}:${byName.get(name)?.id}>`))
    : withUnicode;
  const embed = ({ description, fields, ...rest }: APIEmbed): APIEmbed => ({
    ...rest,
    description: description && text(description),
    fields: fields?.map((field) => ({ ...field, value: text(field.value) })),
  });
  return {
    ...page,
    content: page.content && text(page.content),
    embeds: page.embeds?.map(embed),
    rows: page.rows?.map((row) => ({
      ...row,
      components: row.components.map((component) => controlWithEmoji(component, byName)),
    })),
  };
}

function controlWithEmoji(control: Row['components'][number], byName: EmojiByName): Row['components'][number] {
  const resolved = <Holder extends { emoji?: APIMessageComponentEmoji }>(holder: Holder): Holder => {
    const token = holder.emoji?.name;
    if (!token || withUnicode(token) === token) return holder;
    return {
      ...holder,
      emoji: byName ? { id: iconWriter((name) => byName.get(name)?.id ?? '')(token) } : { name: withUnicode(token) },
    };
  };
  if (control.type === ComponentType.StringSelect) return { ...control, options: control.options.map(resolved) };
  return 'emoji' in control ? resolved(control) : control;
}
