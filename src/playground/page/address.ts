import type { Language, Named, Setting, ShownChannel } from '../protocol.js';

/** Who is looking, at what, in which language. The address holds it, so that each tab keeps its own. */
export interface Viewpoint {
  readonly user: Named;
  readonly channel: ShownChannel;
  readonly language: Language;
}

export function readAddress({ users, channels, languages }: Setting): Viewpoint {
  const query = new URLSearchParams(location.search.toLowerCase());
  const find = <One extends Named>(all: readonly One[], key: keyof Viewpoint, field: keyof Named): One =>
    all.find((one) => one[field].toLowerCase() === query.get(key)) ?? (all[0] as One);
  return {
    user: find(users, 'user', 'name'),
    channel: find(channels, 'channel', 'name'),
    language: find(languages, 'language', 'id'),
  };
}

export function addressOf({ user, channel, language }: Viewpoint): string {
  return `?${new URLSearchParams({ user: user.name, channel: channel.name, language: language.id })}`;
}

export function titleOf({ name, isGroup }: ShownChannel): string {
  return isGroup ? name : `#${name}`;
}
