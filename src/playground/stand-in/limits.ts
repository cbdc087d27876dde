import * as z from 'zod';
import { ApiError } from './errors.js';

export const text = (most: number, least = 1): z.ZodString => z.string().min(least).max(most);
const customId = text(100);
const media = z.object({ url: text(2048) });

/** A custom emoji has an id, and a Unicode one is its own name. */
const emoji = z
  .union([z.object({ id: z.string(), name: text(32).optional() }), z.object({ name: z.emoji() })])
  .optional();

const embed = z.strictObject({
  title: text(256).optional(),
  description: text(4096).optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  author: z.object({ name: text(256) }).optional(),
  footer: z.object({ text: text(2048) }).optional(),
  fields: z
    .array(z.object({ name: text(256), value: text(1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
  image: media.optional(),
  thumbnail: media.optional(),
});

const button = z.object({
  type: z.literal(2),
  style: z.literal([1, 2, 3, 4]),
  label: text(80),
  emoji,
  custom_id: customId,
  disabled: z.boolean().optional(),
});

const option = z.object({
  label: text(100),
  emoji,
  value: text(100),
  description: text(100).optional(),
  default: z.boolean().optional(),
});

const select = z.object({
  type: z.literal(3),
  custom_id: customId,
  placeholder: text(150).optional(),
  disabled: z.boolean().optional(),
  options: z
    .array(option)
    .min(1)
    .max(25)
    .refine((options) => areDistinct(options.map(({ value }) => value)), 'an option value is repeated')
    .refine((options) => options.filter((choice) => choice.default).length <= 1, 'several options are the default'),
});

const row = z.object({
  type: z.literal(1),
  components: z.union([z.array(button).min(1).max(5), z.array(select).length(1)]),
});

export const messageBody = z.object({
  content: text(2000, 0).optional(),
  embeds: z
    .array(embed)
    .max(10)
    .refine((embeds) => embeds.flatMap(textsOf).join('').length <= 6000, 'over 6000 characters in all')
    .optional(),
  components: z
    .array(row)
    .max(5)
    .refine((rows) => areDistinct(controlsIn(rows).map(({ custom_id }) => custom_id)), 'COMPONENT_CUSTOM_ID_DUPLICATED')
    .optional(),
  attachments: z
    .array(z.object({ id: z.string(), description: text(1024).optional() }))
    .max(10)
    .optional(),
  allowed_mentions: z
    .object({ parse: z.array(z.string()).optional(), users: z.array(z.string()).optional() })
    .optional(),
  flags: z.int().optional(),
});

export const deferralBody = z.strictObject({ flags: z.literal([0, 64]).optional() });

export const suggestionsBody = z.object({ choices: z.array(z.object({ name: text(100), value: text(100) })).max(25) });

const textInput = z.object({
  type: z.literal(4),
  custom_id: customId,
  style: z.literal([1, 2]),
  max_length: z.int().min(1).max(4000).optional(),
  placeholder: text(100).optional(),
});

export const modalBody = z.object({
  title: text(45),
  custom_id: customId,
  components: z
    .array(z.object({ type: z.literal(18), label: text(45), description: text(100).optional(), component: textInput }))
    .min(1)
    .max(5),
});

export type Embed = z.infer<typeof embed>;
export type Button = z.infer<typeof button>;
export type Select = z.infer<typeof select>;
export type Row = z.infer<typeof row>;
export type MessageBody = z.infer<typeof messageBody>;
export type Modal = z.infer<typeof modalBody>;
export type Suggestion = z.infer<typeof suggestionsBody>['choices'][number];

export function checked<Body>(schema: z.ZodType<Body>, body: unknown): Body {
  const result = schema.safeParse(body ?? {});
  if (!result.success) throw new ApiError(50035, z.prettifyError(result.error));
  return result.data;
}

export function controlsIn(rows: readonly Row[]): (Button | Select)[] {
  return rows.flatMap<Button | Select>(({ components }) => components);
}

export function textsOf({ author, title, description, fields = [], footer }: Embed): string[] {
  return [author?.name, title, description, ...fields.flatMap(({ name, value }) => [name, value]), footer?.text].filter(
    (part) => part !== undefined,
  );
}

export function areDistinct(values: readonly string[]): boolean {
  return new Set(values).size === values.length;
}
