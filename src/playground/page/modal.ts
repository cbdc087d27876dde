import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Session } from './session.js';

export function modalView(session: Session): TemplateResult | typeof nothing {
  if (!session.modal) return nothing;
  const { title, components } = session.modal.form;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    session.closeModal([...new FormData(event.target as HTMLFormElement).values()].map(String));
  };
  // The form fills the dialog, so only the backdrop is the dialog itself.
  const closeFromOutside = (event: Event): unknown => event.target === event.currentTarget && session.closeModal();
  const fields = components.map(
    ({ label, description, component }) => html`<label><b>${label}</b><small>${description}</small>
      <input name=${component.custom_id} required autocomplete="off" maxlength=${component.max_length ?? nothing} placeholder=${component.placeholder ?? nothing}></label>`,
  );
  return html`<dialog ${ref(open)} aria-label=${title} @close=${() => session.closeModal()} @mousedown=${closeFromOutside}><form @submit=${submit}>
    <h2>${title}</h2>${fields}
    <footer><button class="button primary" type="submit">Submit</button><button class="button secondary" type="button" @click=${() => session.closeModal()}>Cancel</button></footer>
  </form></dialog>`;
}

function open(dialog: Element | undefined): void {
  // The element is not in the page until this render has finished.
  if (dialog instanceof HTMLDialogElement) queueMicrotask(() => dialog.showModal());
}
