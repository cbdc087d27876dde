import * as z from 'zod/mini';

/** A shape is a zod schema. It gives a stored value its type, and checks the value each time that it is read. */

type Frozen<Value> = Value extends object ? { readonly [Key in keyof Value]: Frozen<Value[Key]> } : Value;

export type Stored<Shape extends z.ZodMiniType> = Frozen<z.infer<Shape>>;

export const sideShape = z.literal([0, 1]);

export function pairShape<Shape extends z.ZodMiniType>(shape: Shape): z.ZodMiniTuple<[Shape, Shape], null> {
  return z.tuple([shape, shape]);
}
