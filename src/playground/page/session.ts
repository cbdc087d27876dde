import type { Action, Named, Result, Setting, ShownMessage, Update } from '../protocol.js';
import type { Modal } from '../stand-in/limits.js';

/** One person looking at one channel, with the habits of Discord's own client. */
export class Session {
  readonly setting: Setting;
  readonly user: Named;
  readonly channel: Named;
  /** Undefined until the first update. */
  messages: Map<string, ShownMessage> | undefined;
  /** Messages whose controls are locked, because a click on them is waiting for its answer. */
  readonly pending = new Set<string>();
  modal: { readonly form: Modal; readonly messageId: string } | undefined;
  error = '';
  /** A select stays on its choice until its message is sent again. */
  readonly #chosen = new Map<string, string>();
  readonly #updates: EventSource;
  readonly #query: URLSearchParams;
  readonly #redraw: () => void;

  constructor(setting: Setting, user: Named, channel: Named, redraw: () => void) {
    this.setting = setting;
    this.user = user;
    this.channel = channel;
    this.#redraw = redraw;
    this.#query = new URLSearchParams({ user: user.id, channel: channel.id });
    this.#updates = new EventSource(`/updates?${this.#query}`);
    this.#updates.onmessage = ({ data }) => this.#apply(JSON.parse(data));
  }

  close(): void {
    this.#updates.close();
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
    this.pending.add(message.id);
    this.#redraw();
    const { modal } = await this.act({ do: 'press', messageId: message.id, customId, value });
    this.pending.delete(message.id);
    this.modal = modal && { form: modal, messageId: message.id };
    this.#redraw();
  }

  /** Without values the modal is just closed, which sends nothing. */
  closeModal(values?: readonly string[]): void {
    if (this.modal && values)
      void this.act({ do: 'submit', messageId: this.modal.messageId, modal: this.modal.form, values });
    this.modal = undefined;
    this.#redraw();
  }

  async act(action: Action): Promise<Result> {
    const result: Result = await fetch(`/act?${this.#query}`, { method: 'POST', body: JSON.stringify(action) }).then(
      (response) => response.json(),
      () => ({ error: 'The playground has stopped. Start it again and reload.' }),
    );
    this.error = action.do === 'complete' ? '' : (result.error ?? '');
    this.#redraw();
    return result;
  }

  #apply(update: Update): void {
    if ('reset' in update) this.messages = new Map(update.reset.map((message) => [message.id, message]));
    else if ('put' in update) this.messages?.set(update.put.id, update.put);
    else this.messages?.delete(update.remove);
    this.#redraw();
  }
}

function choiceKey({ id, edits }: ShownMessage, customId: string): string {
  return `${id} ${edits} ${customId}`;
}
