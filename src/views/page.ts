import type { APIActionRowComponent, APIComponentInMessageActionRow, APIEmbed } from 'discord.js';
import type { Scoring } from '../games/scoring.js';
import { isDrawn, type Subject } from './pictures/subject.js';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** Shown in the page's last embed. */
export interface Picture {
  readonly subject: Subject;
  /** Takes the subject's place the first time that it is shown. */
  readonly animation?: Subject | undefined;
  /** The words and controls go first, without it, and under load it is left out. It never changes once it is there. */
  readonly isExtra?: boolean;
  readonly alt: string;
}

/** One message. */
export interface Page {
  readonly content?: string;
  readonly embeds?: readonly APIEmbed[];
  readonly rows?: readonly Row[];
  readonly picture?: Picture | undefined;
  /** The ids of the people whom its content mentions. */
  readonly mentions?: readonly string[];
}

/** What a view is told of a match. */
export interface ShownMatch<State> extends Timing {
  readonly id: string;
  readonly state: State;
  readonly sequelId: string | null;
  readonly isExited: boolean;
  readonly scoring: Scoring | null;
}

export interface Timing {
  /** When the state's clock runs out, in epoch milliseconds. */
  readonly deadline: number;
  /** Since its first frame arrived. Infinite when it is being shown again, after a restart or a pause. */
  readonly elapsedMs: number;
}

/** What a match looks like at one moment. Every page but the last is final. */
export interface Frame {
  readonly pages: readonly Page[];
  /** The elapsed time at which the next frame is due, if there is one. */
  readonly nextAtMs?: number | undefined;
  /** For a game that a crowd clicks: the next frame waits this long, and clicks meanwhile are only acknowledged. */
  readonly restMs?: number;
  /** Once for each id, the match moves to a new message at the bottom of its channel, which notifies these people. */
  readonly repost?: { readonly id: string; readonly pinged: readonly string[] } | undefined;
  /** A message of its own that pings people, posted once for each id. `link` leads to the match. */
  readonly announcement?: { readonly id: string; page(link: string): Page } | undefined;
}

export const COLOURS = { calm: 0x8b6fe8, action: 0xf28c28, victory: 0xffd166, ended: 0x6d6f78 } as const;

export function needsDrawing({ picture }: Page): boolean {
  return picture !== undefined && isDrawn(picture.subject);
}

export function animated(page: Page): Page {
  const { picture } = page;
  return picture?.animation ? { ...page, picture: { ...picture, subject: picture.animation } } : page;
}

export function withoutExtra(page: Page): Page {
  return page.picture?.isExtra ? { ...page, picture: undefined } : page;
}
