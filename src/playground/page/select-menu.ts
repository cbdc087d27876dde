import { html, LitElement, nothing, type TemplateResult } from 'lit';
import type { Select } from '../stand-in/limits.js';
import { controlEmoji } from './emoji.js';
import { icon } from './icons.js';

const MARGIN_PX = 12;
const DEFAULT_PLACEHOLDER = 'Make a selection';
let menus = 0;

export interface Menu {
  readonly select: Select;
  readonly chosen: string | undefined;
  readonly isLocked: boolean;
  choose(value: string): void;
}

/** The focus stays on the closed face of the menu, and the keys move a mark along its options. */
class SelectMenu extends LitElement {
  static override properties = { menu: { attribute: false } };
  declare menu: Menu;
  readonly #listId = `options-${++menus}`;
  #isOpen = false;
  #marked = -1;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(): void {
    if (this.menu.select.disabled) this.#isOpen = false;
  }

  protected override render(): TemplateResult {
    const { select, chosen, isLocked } = this.menu;
    const { options, disabled, placeholder = DEFAULT_PLACEHOLDER } = select;
    const shown = options.find(({ value }) => value === chosen);
    const list = (): TemplateResult =>
      html`<div id=${this.#listId} role="listbox" aria-label=${placeholder} tabindex="-1" @mousedown=${(event: Event) => event.preventDefault()}>
        ${options.map((option, index) => this.#optionView(option, index))}
      </div>`;
    return html`<button role="combobox" aria-label=${placeholder} aria-expanded=${this.#isOpen} aria-controls=${this.#listId}
        aria-activedescendant=${this.#isOpen && this.#marked >= 0 ? `${this.#listId}-${this.#marked}` : nothing}
        ?disabled=${disabled} aria-disabled=${isLocked || nothing} @click=${this.#onClick} @keydown=${this.#onKey} @blur=${this.#close}>
        ${controlEmoji(shown?.emoji)}<span class=${shown ? 'label' : 'label placeholder'}>${shown?.label ?? placeholder}</span>${icon('down')}
      </button>${this.#isOpen ? list() : nothing}`;
  }

  /** The list opens on the side that has room, and never over the face, where a double click would land on it. */
  protected override updated(): void {
    const list = this.querySelector<HTMLElement>('[role="listbox"]');
    const channel = this.closest('main')?.getBoundingClientRect();
    if (!list || !channel) return;
    const face = this.getBoundingClientRect();
    const [above, below] = [face.top - channel.top - MARGIN_PX, channel.bottom - face.bottom - MARGIN_PX];
    const opensUp = list.scrollHeight > below && above > below;
    list.classList.toggle('above', opensUp);
    list.style.maxHeight = `${opensUp ? above : below}px`;
    list.querySelector('.marked')?.scrollIntoView({ block: 'nearest' });
  }

  #optionView({ label, description, emoji, value }: Select['options'][number], index: number): TemplateResult {
    const isChosen = value === this.menu.chosen;
    const id = `${this.#listId}-${index}`;
    const click = (): void => {
      this.#choose(index);
      this.querySelector('button')?.blur();
    };
    return html`<div id=${id} class=${index === this.#marked ? 'marked' : ''} role="option" aria-label=${label}
      aria-describedby="${id}-about" aria-selected=${isChosen} @click=${click}>
      ${controlEmoji(emoji)}<span class="label"><b>${label}</b><small id="${id}-about">${description}</small></span>${isChosen ? icon('tick') : nothing}
    </div>`;
  }

  #onClick({ detail, currentTarget }: MouseEvent): void {
    // Safari does not focus a clicked button, and the menu closes when it loses the focus.
    (currentTarget as HTMLElement).focus();
    const isDoubleClick = detail > 1;
    if (!this.#isOpen) this.#open(-1);
    else if (!isDoubleClick) this.#close();
  }

  #onKey(event: KeyboardEvent): void {
    const { key } = event;
    const { select, chosen } = this.menu;
    const last = select.options.length - 1;
    const moves: Record<string, number> = {
      ArrowDown: this.#marked + 1,
      ArrowUp: this.#marked - 1,
      Home: 0,
      End: last,
    };
    const move = moves[key];
    if (key === 'Escape') this.#close();
    else if (move === undefined && key !== 'Enter' && key !== ' ') return;
    else if (!this.#isOpen)
      this.#open(
        Math.max(
          0,
          select.options.findIndex(({ value }) => value === chosen),
        ),
      );
    else if (move === undefined) this.#choose(this.#marked);
    else this.#open(Math.min(last, Math.max(0, move)));
    event.preventDefault();
  }

  #choose(index: number): void {
    const option = this.menu.select.options[index];
    this.#close();
    if (option) this.menu.choose(option.value);
  }

  #open(marked: number): void {
    this.#isOpen = !this.menu.isLocked;
    this.#marked = marked;
    this.requestUpdate();
  }

  #close(): void {
    this.#isOpen = false;
    this.requestUpdate();
  }
}

customElements.define('select-menu', SelectMenu);

/** On a touch screen, a tap on plain text may leave the focus where it was. */
export function closeMenusOutside({ target }: Event): void {
  const face = document.querySelector<HTMLElement>('select-menu [aria-expanded="true"]');
  if (!face?.parentElement?.contains(target as Node)) face?.blur();
}

export function selectMenu(menu: Menu): TemplateResult {
  return html`<select-menu .menu=${menu}></select-menu>`;
}
