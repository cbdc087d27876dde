import type { APIActionRowComponent, APIComponentInMessageActionRow, APIEmbed } from 'discord.js';
import { isDrawn, type Subject } from './pictures/subject.js';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** Shown in the page's last embed. */
export interface Picture {
  readonly subject: Subject;
  readonly slot: 'image' | 'thumbnail';
  readonly alt: string;
}

/** One message. */
export interface Page {
  readonly content?: string;
  readonly embeds?: readonly APIEmbed[];
  readonly rows?: readonly Row[];
  readonly picture?: Picture | undefined;
}

export interface Timing {
  /** When the state's clock was first shown, in epoch milliseconds. */
  readonly startedAt: number;
  /** 0 only the first time that it is shown. Infinite when it is being shown again from the store. */
  readonly elapsedMs: number;
}

/** What a match looks like at one moment. Every page but the last is final. */
export interface Frame {
  readonly pages: readonly Page[];
  /** The elapsed time at which the next frame is due, if there is one. */
  readonly nextAtMs?: number | undefined;
}

export const COLOURS = { calm: 0x8b6fe8, action: 0xf28c28, victory: 0xffd166, ended: 0x6d6f78 } as const;

export function needsDrawing({ picture }: Page): boolean {
  return picture !== undefined && isDrawn(picture.subject);
}
