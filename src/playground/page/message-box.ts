import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Completion } from '../protocol.js';
import type { Session } from './session.js';

export function choiceView({ label, detail }: Completion, choose: () => void, isSelected = false): TemplateResult {
  return html`<button class="choice" type="button" aria-selected=${isSelected} @click=${choose}><b>${label}</b><small>${detail}</small></button>`;
}

/** Enter sends what is typed, unless the arrow keys have picked a suggestion. Tab takes the top one. */
export class MessageBox {
  #text = '';
  #completions: readonly Completion[] = [];
  #selected = -1;
  readonly #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  view(session: Session): TemplateResult {
    const choices = this.#completions.map((completion, index) =>
      choiceView(completion, () => this.#accept(session, completion), index === this.#selected),
    );
    return html`<div class="box">
      <div class="completions">${choices}</div>
      ${session.error ? html`<p class="error" role="alert">${session.error}</p>` : nothing}
      <input aria-label="Message" autofocus autocomplete="off" autocapitalize="off" enterkeyhint="send" placeholder="Type / to play as ${session.user.name} in #${session.channel.name}"
        .value=${live(this.#text)} @input=${(event: Event) => this.#type(session, (event.target as HTMLInputElement).value)} @keydown=${(event: KeyboardEvent) => this.#key(session, event)}>
    </div>`;
  }

  async send(session: Session, text: string): Promise<void> {
    this.#offer('', []);
    const { error } = await session.act({ do: 'send', text });
    if (error && !this.#text) this.#offer(text, []);
  }

  async #type(session: Session, text: string): Promise<void> {
    this.#offer(text, text ? this.#completions : []);
    if (!text) return;
    const { completions = [] } = await session.act({ do: 'complete', text });
    if (text === this.#text) this.#offer(text, completions);
  }

  #key(session: Session, event: KeyboardEvent): void {
    const { length } = this.#completions;
    const picked = this.#completions[event.key === 'Tab' ? Math.max(0, this.#selected) : this.#selected];
    if (picked && (event.key === 'Tab' || event.key === 'Enter')) this.#accept(session, picked);
    else if (event.key === 'Enter' && this.#text.trim()) void this.send(session, this.#text);
    else if (event.key === 'Escape') this.#offer(this.#text, []);
    else if (event.key === 'ArrowDown' && length > 0) this.#selected = (this.#selected + 1) % length;
    else if (event.key === 'ArrowUp' && length > 0)
      this.#selected = (this.#selected <= 0 ? length : this.#selected) - 1;
    else return;
    event.preventDefault();
    this.#redraw();
    document.querySelector('.choice[aria-selected="true"]')?.scrollIntoView({ block: 'nearest' });
  }

  #accept(session: Session, { text }: Completion): void {
    document.querySelector<HTMLElement>('.box input')?.focus();
    void this.#type(session, text);
  }

  #offer(text: string, completions: readonly Completion[]): void {
    this.#text = text;
    this.#completions = completions;
    this.#selected = -1;
    this.#redraw();
  }
}
