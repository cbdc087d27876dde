import type { Embed, Modal, Row } from './stand-in/limits.js';

/** What the page and its server say to each other. */

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface ShownFile {
  readonly url: string;
  readonly alt: string;
}

export interface ShownMessage {
  readonly id: string;
  readonly edits: number;
  readonly userName: string;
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
  readonly channels: readonly Named[];
  /** Commands for an empty channel to offer. */
  readonly starters: readonly Completion[];
}

export type Update =
  { readonly reset: readonly ShownMessage[] } | { readonly put: ShownMessage } | { readonly remove: string };
