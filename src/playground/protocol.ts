import type { Embed, Modal, Row } from './stand-in/limits.js';
import type { Locale } from './stand-in/locales.js';

/** What the page and its server say to each other. */

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface Language extends Named {
  readonly id: Locale;
}

export interface ShownChannel extends Named {
  /** A chat between people, which the bot is not in. */
  readonly isGroup: boolean;
}

export interface ShownFile {
  readonly url: string;
  readonly alt: string;
}

export interface ShownMessage {
  readonly id: string;
  readonly edits: number;
  /** Whose command or click made it. */
  readonly user: Named;
  readonly command: string | undefined;
  readonly isPrivate: boolean;
  readonly isLoading: boolean;
  readonly isPing: boolean;
  readonly content: string;
  readonly embeds: readonly (Omit<Embed, 'image' | 'thumbnail'> & { image?: ShownFile; thumbnail?: ShownFile })[];
  readonly files: readonly ShownFile[];
  readonly components: readonly Row[];
}

export interface Completion {
  readonly label: string;
  readonly detail?: string;
  /** The whole of the message box, once this is accepted. */
  readonly text: string;
}

export interface Starter extends Completion {
  /** False if it needs more typing before it can be sent. */
  readonly isReady: boolean;
}

export type Action =
  | { readonly do: 'complete' | 'send'; readonly text: string }
  | { readonly do: 'press'; readonly messageId: string; readonly customId: string; readonly value?: string | undefined }
  | { readonly do: 'submit'; readonly messageId: string; readonly modal: Modal; readonly values: readonly string[] }
  | { readonly do: 'dismiss'; readonly messageId: string };

export interface Result {
  readonly error?: string;
  readonly modal?: Modal | undefined;
  readonly completions?: readonly Completion[];
}

export interface Setting {
  readonly bot: Named;
  readonly users: readonly Named[];
  readonly channels: readonly ShownChannel[];
  readonly languages: readonly Language[];
  /** The names of those who have added the app to their account. */
  readonly installers: readonly string[];
}

export type Update =
  | { readonly reset: readonly ShownMessage[] }
  | { readonly put: ShownMessage }
  | { readonly remove: string }
  | { readonly starters: readonly Starter[] };
