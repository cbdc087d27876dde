import type { Action, Result, Setting, ShownMessage, Starter, Update } from '../protocol.js';
import type { Modal } from '../stand-in/limits.js';
import type { Viewpoint } from './address.js';

const STOPPED = 'The playground has stopped. Start it again and reload.';

/** What a session asks of the page around it. */
export interface Page {
  redraw(): void;
  showNewest(): void;
  goTo(channelId: string, messageId?: string): void;
}

/** One person looking at one channel, with the habits of Discord's own client. */
export class Session {
  readonly setting: Setting;
  readonly viewpoint: Viewpoint;
  readonly page: Page;
  /** Undefined until the channel has arrived. */
  messages: Map<string, ShownMessage> | undefined;
  starters: readonly Starter[] = [];
  /** By message, the control whose click is waiting for its answer. Until then that message's controls are locked. */
  readonly pending = new Map<string, string>();
  modal: { readonly form: Modal; readonly messageId: string } | undefined;
  error = '';
  /** A select stays on its choice until its message is sent again. */
  readonly #chosen = new Map<string, string>();
  readonly #socket: WebSocket;
  readonly #query: URLSearchParams;
  /** Only the first message after a click scrolls the page: a later one would interrupt reading. */
  #awaitsMessage = false;

  constructor(setting: Setting, viewpoint: Viewpoint, page: Page) {
    const { user, channel, language } = viewpoint;
    this.setting = setting;
    this.viewpoint = viewpoint;
    this.page = page;
    this.#query = new URLSearchParams({ user: user.id, channel: channel.id, language: language.id });
    this.#socket = new WebSocket(`ws://${location.host}/updates?${this.#query}`);
    this.#socket.onmessage = ({ data }) => this.#apply(JSON.parse(data));
    this.#socket.onclose = () => this.showError(STOPPED);
  }

  close(): void {
    this.#socket.onclose = null;
    this.#socket.close();
  }

  showError(error: string): void {
    if (error === this.error) return;
    this.error = error;
    this.page.redraw();
  }

  chosenIn(message: ShownMessage, customId: string): string | undefined {
    return this.#chosen.get(choiceKey(message, customId));
  }

  async press(message: ShownMessage, customId: string, value?: string): Promise<void> {
    if (this.pending.has(message.id)) return;
    if (value !== undefined) {
      if (this.chosenIn(message, customId) === value) return;
      this.#chosen.set(choiceKey(message, customId), value);
    }
    this.pending.set(message.id, customId);
    this.page.redraw();
    const { modal, error } = await this.act({ do: 'press', messageId: message.id, customId, value });
    this.pending.delete(message.id);
    if (error) this.#chosen.delete(choiceKey(message, customId));
    if (modal) this.modal = { form: modal, messageId: message.id };
    this.page.redraw();
  }

  /** Without values the modal is just closed, which sends nothing. */
  closeModal(values?: readonly string[]): void {
    if (this.modal && values)
      void this.act({ do: 'submit', messageId: this.modal.messageId, modal: this.modal.form, values });
    this.modal = undefined;
    this.page.redraw();
  }

  async act(action: Action): Promise<Result> {
    if (action.do === 'send') this.page.showNewest();
    if (action.do === 'press' || action.do === 'submit') this.#awaitsMessage = true;
    const result: Result = await fetch(`/act?${this.#query}`, { method: 'POST', body: JSON.stringify(action) })
      .then((response) => response.json())
      .catch(() => ({ error: STOPPED }));
    // Suggestions can arrive after the answer to the command, whose error must stay.
    if (action.do !== 'complete') this.showError(result.error ?? '');
    return result;
  }

  #apply(update: Update): void {
    if ('reset' in update) this.messages = new Map(update.reset.map((message) => [message.id, message]));
    else if ('put' in update) this.#put(update.put);
    else if ('remove' in update) this.messages?.delete(update.remove);
    else this.starters = update.starters;
    this.page.redraw();
  }

  #put(message: ShownMessage): void {
    if (this.#awaitsMessage && message.user.id === this.viewpoint.user.id && !this.messages?.has(message.id)) {
      this.#awaitsMessage = false;
      this.page.showNewest();
    }
    this.messages?.set(message.id, message);
  }
}

function choiceKey({ id, edits }: ShownMessage, customId: string): string {
  return `${id} ${edits} ${customId}`;
}
