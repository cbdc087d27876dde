import { type APIButtonComponentWithCustomId, type APISelectMenuOption, ButtonStyle, ComponentType } from 'discord.js';
import type { Row } from './page.js';

/** The command that owns a control, the control's name there, and what it needs to know. */
export type ControlId = readonly [command: string, control: string, ...args: (string | number)[]];

export const MODAL_FIELD = 'answer';

const STYLES = {
  plain: ButtonStyle.Secondary,
  main: ButtonStyle.Primary,
  go: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export function makeControlId(id: ControlId): string {
  return id.join(':');
}

export function parseControlId(customId: string): { command: string; control: string; args: string[] } {
  const [command = '', control = '', ...args] = customId.split(':');
  return { command, control, args };
}

export function button(
  label: string,
  id: ControlId,
  style: keyof typeof STYLES = 'plain',
  disabled = false,
): APIButtonComponentWithCustomId {
  return {
    type: ComponentType.Button,
    label,
    custom_id: makeControlId(id),
    style: STYLES[style],
    ...(disabled && { disabled }),
  };
}

export function buttons(...components: APIButtonComponentWithCustomId[]): Row {
  return { type: ComponentType.ActionRow, components };
}

export function select(placeholder: string, id: ControlId, options: APISelectMenuOption[], disabled = false): Row {
  return {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.StringSelect, custom_id: makeControlId(id), placeholder, options, disabled }],
  };
}

/** `id` gets the number of the page to turn to, counted from 0. */
export function pageTurner(id: ControlId, page: number, hasNext: boolean): Row[] {
  if (page === 0 && !hasNext) return [];
  return [
    buttons(
      button('Previous', [...id, page - 1], 'plain', page === 0),
      button('Next', [...id, page + 1], 'plain', !hasNext),
    ),
  ];
}
