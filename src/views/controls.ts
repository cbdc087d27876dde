import * as z from 'zod/mini';
import { sideShape } from '../games/shapes.js';

/** Only a control makes one, so none can be misspelt. */
export interface ControlId {
  readonly customId: string;
}

/**
 * A button, a select or a modal. Called with its arguments, it gives a view its id, `group:name:argument:…`.
 * An argument named `value` is not in the id: it is what the user chose or typed.
 */
interface Control<Args> {
  (args: Omit<Args, 'value'>): ControlId;
  readonly prefix: string;
  parse(parts: readonly string[], value: string): Args | undefined;
}

export type Controls<Args> = { readonly [Name in keyof Args]: Control<Args[Name]> };

type Shape = Record<string, z.ZodMiniType>;

export const MODAL_FIELD = 'answer';

export const numberArg = z.coerce.number();
export const sideArg = z.pipe(numberArg, sideShape);

/** For a control that belongs to a match. */
export const OF_MATCH = { match: z.string() };

/** Ids stay in posted messages, so a control keeps its name and the order of its arguments. */
export function defineControls<Shapes extends Record<string, Shape>>(
  group: string,
  shapes: Shapes,
): Controls<{ [Name in keyof Shapes]: z.infer<z.ZodMiniObject<Shapes[Name]>> }> {
  const entries = Object.entries(shapes).map(([name, shape]) => [name, defineControl(`${group}:${name}`, shape)]);
  return Object.fromEntries(entries);
}

export function splitCustomId(customId: string): { prefix: string; parts: string[] } {
  const [group, name, ...parts] = customId.split(':');
  return { prefix: `${group}:${name}`, parts };
}

function defineControl(prefix: string, shape: Shape): Control<Record<string, unknown>> {
  const keys = Object.keys(shape).filter((key) => key !== 'value');
  const schema = z.object(shape);
  const idOf = (args: Record<string, unknown>): ControlId => ({
    customId: [prefix, ...keys.map((key) => args[key])].join(':'),
  });
  const parse = (parts: readonly string[], value: string): Record<string, unknown> | undefined =>
    schema.safeParse({ ...Object.fromEntries(keys.map((key, index) => [key, parts[index] || undefined])), value }).data;
  return Object.assign(idOf, { prefix, parse });
}
