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
