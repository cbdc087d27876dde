import { type APIButtonComponentWithCustomId, type APISelectMenuOption, ButtonStyle, ComponentType } from 'discord.js';
import type { Translator } from '../text/translator.js';
import type { ControlId } from './controls.js';
import type { Row } from './page.js';

export type Button = APIButtonComponentWithCustomId;

const STYLES = {
  plain: ButtonStyle.Secondary,
  main: ButtonStyle.Primary,
  go: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export function button(
  label: string,
  { customId }: ControlId,
  style: keyof typeof STYLES = 'plain',
  disabled = false,
): Button {
  return {
    type: ComponentType.Button,
    label,
    custom_id: customId,
    style: STYLES[style],
    ...(disabled && { disabled }),
  };
}

export function buttons(...components: Button[]): Row {
  return { type: ComponentType.ActionRow, components };
}

export function select(
  placeholder: string,
  { customId }: ControlId,
  options: APISelectMenuOption[],
  disabled = false,
): Row {
  return {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.StringSelect, custom_id: customId, placeholder, options, disabled }],
  };
}

export function confirmRow(t: Translator, confirm: ControlId, cancel: ControlId): Row {
  return buttons(button(t('button.confirm'), confirm, 'danger'), button(t('button.cancel'), cancel));
}

/** Pages are counted from 0. */
export function pageTurner(t: Translator, turnTo: (page: number) => ControlId, page: number, hasNext: boolean): Row[] {
  if (page === 0 && !hasNext) return [];
  return [
    buttons(
      button(t('button.previous'), turnTo(page - 1), 'plain', page === 0),
      button(t('button.next'), turnTo(page + 1), 'plain', !hasNext),
    ),
  ];
}
