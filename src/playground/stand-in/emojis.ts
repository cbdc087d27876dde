import * as z from 'zod';
import { ApiError } from './errors.js';
import { checked } from './limits.js';
import { snowflake } from './world.js';

const MOST = 2000;
const MAX_BYTES = 256 * 1024;
const DATA_URI = 'data:image/png;base64,';

const emojiBody = z.object({ name: z.string().regex(/^\w{2,32}$/), image: z.string().startsWith(DATA_URI) });

export interface Emoji {
  readonly id: string;
  readonly name: string;
  readonly png: Buffer;
}

/** The application's own emoji. */
export class Emojis {
  readonly #byId = new Map<string, Emoji>();

  all(): Emoji[] {
    return [...this.#byId.values()];
  }

  find(id: string): Emoji | undefined {
    return this.#byId.get(id);
  }

  create(body: unknown): Emoji {
    const { name, image } = checked(emojiBody, body);
    const png = Buffer.from(image.slice(DATA_URI.length), 'base64');
    if (png.length > MAX_BYTES) throw new ApiError(50035, 'the image is over 256 KiB');
    if (this.all().some((emoji) => emoji.name === name)) throw new ApiError(50035, `the name ${name} is taken`);
    if (this.#byId.size >= MOST) throw new ApiError(30008);
    const emoji = { id: snowflake(), name, png };
    this.#byId.set(emoji.id, emoji);
    return emoji;
  }

  delete(id: string): void {
    if (!this.#byId.delete(id)) throw new ApiError(10014);
  }
}
