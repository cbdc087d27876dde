export type Side = 0 | 1;
export type Pair<Item> = readonly [Item, Item];

export const SIDES: Pair<Side> = [0, 1];

export function opposite(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function bySide<Item>(make: (side: Side) => Item): Pair<Item> {
  return [make(0), make(1)];
}

export function withSide<Item>(pair: Pair<Item>, side: Side, item: Item): Pair<Item> {
  return side === 0 ? [item, pair[1]] : [pair[0], item];
}

/** For an index that must exist: a miss is a bug. Negative indexes count from the end. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items.at(index);
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}`);
  return item;
}

/** The option that reads as this text. */
export function optionNamed<Option>(options: readonly Option[], text: string | null | undefined): Option | undefined {
  return options.find((option) => String(option) === text);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function clamp(number: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, number));
}
