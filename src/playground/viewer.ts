import { CHANNELS, LANGUAGES, USERS } from './cast.js';
import type { StandIn } from './stand-in/stand-in.js';
import type { Channel, User } from './stand-in/world.js';

/** One person, looking at one channel. */
export interface Viewer {
  readonly discord: StandIn;
  readonly user: User;
  readonly channel: Channel;
}

export function viewerOf(discord: StandIn, query: URLSearchParams): Viewer | undefined {
  const user = USERS.find(({ id }) => id === query.get('user'));
  const channel = CHANNELS.find(({ id }) => id === query.get('channel'));
  const locale = LANGUAGES.find(({ id }) => id === query.get('language'))?.id;
  return user && channel && { discord, user: { ...user, locale }, channel };
}
