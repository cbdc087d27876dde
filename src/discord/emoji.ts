import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type APIEmoji, type REST, type RESTGetAPIApplicationEmojisResult, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { assetPath } from '../views/pictures/assets.js';

/** A name is the art's own, then a mark and a hash of the picture. */
const OURS = /^(\w+)_fc([\da-f]{4})$/;
const LOOK_AGAIN_MS = { whileMissing: 60_000, otherwise: 30 * 60_000 };

interface Art {
  readonly name: string;
  readonly hashedName: string;
  readonly png: Buffer;
}

/** The application's own emoji. They are used only while all of them exist, since half a set looks broken. */
export class ApplicationEmoji {
  readonly #rest: REST;
  readonly #applicationId: string;
  readonly #mayUpload: boolean;
  readonly #log: Logger;
  #byName: ReadonlyMap<string, APIEmoji> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isSyncing = false;
  #isStopped = false;

  /** Only one process may upload. The others wait for it. */
  constructor(rest: REST, applicationId: string, mayUpload: boolean, log: Logger) {
    this.#rest = rest;
    this.#applicationId = applicationId;
    this.#mayUpload = mayUpload;
    this.#log = log;
  }

  /** Undefined while Unicode must stand in. */
  get byName(): ReadonlyMap<string, APIEmoji> | undefined {
    return this.#byName;
  }

  /** Never rejects, and looks again later by itself. */
  async sync(): Promise<void> {
    if (this.#isSyncing) return;
    this.#isSyncing = true;
    clearTimeout(this.#timer);
    let waitMs = LOOK_AGAIN_MS.otherwise;
    try {
      await this.#bringUpToDate();
      if (!this.#byName) waitMs = LOOK_AGAIN_MS.whileMissing;
    } catch (err) {
      if (!this.#isStopped)
        this.#log.warn({ err }, 'Could not sync the emoji; Unicode stands in for any that are missing');
    }
    this.#isSyncing = false;
    if (!this.#isStopped) this.#timer = setTimeout(() => void this.sync(), waitMs).unref();
  }

  /** Discord has refused a message that used them, so someone may have deleted one. */
  distrust(): void {
    this.#byName = undefined;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.sync(), LOOK_AGAIN_MS.whileMissing).unref();
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
  }

  async #bringUpToDate(): Promise<void> {
    const route = Routes.applicationEmojis(this.#applicationId);
    const { items } = (await this.#rest.get(route)) as RESTGetAPIApplicationEmojisResult;
    const art = readArt();
    const known: APIEmoji[] = items.filter((emoji) => art.some(({ name }) => name === artNameOf(emoji)));
    this.#use(art, known);
    if (!this.#mayUpload) return;
    for (const { hashedName: name, png } of art.filter(({ hashedName }) =>
      known.every(({ name }) => name !== hashedName),
    )) {
      if (this.#isStopped) return;
      known.push(
        (await this.#rest.post(route, {
          body: { name, image: `data:image/png;base64,${png.toString('base64')}` },
        })) as APIEmoji,
      );
    }
    this.#use(art, known);
    for (const { id } of known.filter(({ name }) => art.every(({ hashedName }) => hashedName !== name)))
      await this.#rest.delete(Routes.applicationEmoji(this.#applicationId, id ?? ''));
  }

  /** An older picture serves until the new one is there. */
  #use(art: readonly Art[], known: readonly APIEmoji[]): void {
    const found = art.flatMap(({ name, hashedName }) => {
      const emoji = known.find((one) => one.name === hashedName) ?? known.find((one) => artNameOf(one) === name);
      return emoji ? [[name, emoji] as const] : [];
    });
    this.#byName = found.length === art.length ? new Map(found) : undefined;
  }
}

function artNameOf({ name }: APIEmoji): string | undefined {
  return OURS.exec(name ?? '')?.[1];
}

export function readArt(): Art[] {
  const folder = dirname(assetPath('rendered/emoji/pie.png'));
  return readdirSync(folder).map((file) => {
    const [name, png] = [file.replace('.png', ''), readFileSync(join(folder, file))];
    return { name, png, hashedName: `${name}_fc${createHash('sha256').update(png).digest('hex').slice(0, 4)}` };
  });
}
