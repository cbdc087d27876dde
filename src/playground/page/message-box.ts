import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { Completion } from '../protocol.js';
import { titleOf } from './address.js';
import { icon } from './icons.js';
import type { Session } from './session.js';

/** Enter sends what is typed, unless the arrow keys have picked a suggestion. Tab takes the top one. */
class MessageBox extends LitElement {
  #session: Session | undefined;
  #text = '';
  #completions: readonly Completion[] = [];
  #selected = -1;
  /** The request for suggestions that is still wanted. */
  #request: Promise<unknown> | undefined;

  attach(session: Session): void {
    if (session !== this.#session) this.#close();
    this.#session = session;
    this.requestUpdate();
  }

  /** Not on a touch screen, where the keyboard would cover the channel. */
  offerFocus(): void {
    if (matchMedia('(pointer: fine)').matches) void this.updateComplete.then(() => this.focus());
  }

  override focus(): void {
    this.querySelector('input')?.focus();
  }

  fill(text: string): void {
    this.focus();
    this.#type(text);
  }

  async send(text: string): Promise<void> {
    if (!text.trim()) return;
    this.#text = '';
    this.#close();
    const result = await this.#session?.act({ do: 'send', text });
    if (result?.error && !this.#text) this.#text = text;
    this.requestUpdate();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.#session) return nothing;
    const { error, viewpoint } = this.#session;
    const isOpen = this.#completions.length > 0;
    return html`
      <div id="suggestions" role="listbox" aria-label="Suggestions" tabindex="-1" ?hidden=${!isOpen} @mousedown=${keepFocus}>
        ${this.#completions.map((completion, index) => keyed(completion, this.#optionView(completion, index)))}
      </div>
      ${error ? html`<p class="error" role="alert">${error}</p>` : nothing}
      <div class="entry">
        <button aria-label="Commands" title="Commands" tabindex="-1" @mousedown=${keepFocus} @click=${() => this.fill('/')}>${icon('slash')}</button>
        <input aria-label="Message" aria-autocomplete="list" aria-controls="suggestions"
          aria-activedescendant=${this.#selected < 0 ? nothing : `suggestion-${this.#selected}`}
          autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="send"
          placeholder="Type / as ${viewpoint.user.name} in ${titleOf(viewpoint.channel)}" .value=${live(this.#text)}
          @input=${({ target }: Event) => this.#type((target as HTMLInputElement).value)} @keydown=${this.#onKey} @blur=${this.#close}>
        <button class="send" aria-label="Send" ?hidden=${!this.#text.trim()} @mousedown=${keepFocus} @click=${() => this.send(this.#text)}>${icon('send')}</button>
      </div>`;
  }

  protected override updated(): void {
    this.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: 'nearest' });
  }

  #optionView({ label, detail, text }: Completion, index: number): TemplateResult {
    return html`<div id="suggestion-${index}" class="choice" role="option" aria-selected=${index === this.#selected}
      @click=${() => this.fill(text)}><b>${label}</b> <small>${detail}</small></div>`;
  }

  #type(text: string): void {
    this.#text = text;
    this.#selected = -1;
    this.#session?.showError('');
    this.requestUpdate();
    const request = text.trim() ? this.#session?.act({ do: 'complete', text }) : undefined;
    if (!request) this.#close();
    this.#request = request;
    void request?.then(({ completions = [] }) => {
      if (request !== this.#request) return;
      this.#request = undefined;
      this.#completions = completions;
      this.#selected = -1;
      this.requestUpdate();
    });
  }

  #onKey(event: KeyboardEvent): void {
    const { key, shiftKey, isComposing } = event;
    const { length } = this.#completions;
    if (isComposing) return;
    if (key === 'Tab' && !shiftKey && (length > 0 || this.#request)) void this.#accept();
    else if (key === 'Enter' && this.#selected >= 0) void this.#accept();
    else if (key === 'Enter' && this.#text.trim()) void this.send(this.#text);
    else if (key === 'Escape') this.#close();
    else if (key === 'ArrowDown' && length > 0) this.#selected = (this.#selected + 1) % length;
    else if (key === 'ArrowUp' && length > 0) this.#selected = (this.#selected <= 0 ? length : this.#selected) - 1;
    else return;
    event.preventDefault();
    this.requestUpdate();
  }

  /** A quick Tab can come before the suggestions for the last key, and must not take one meant for shorter text. */
  async #accept(): Promise<void> {
    const typed = this.#text;
    if (this.#selected < 0) await this.#request;
    const picked = this.#completions[Math.max(0, this.#selected)];
    if (picked && typed === this.#text) this.#type(picked.text);
  }

  #close(): void {
    this.#request = undefined;
    this.#completions = [];
    this.#selected = -1;
    this.requestUpdate();
  }
}

function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

customElements.define('message-box', MessageBox);

/** An element of its own, so that typing draws nothing else. */
export const messageBox = new MessageBox();
