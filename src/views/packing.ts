/** Fills each group as far as the limits allow, so adding items never changes an earlier group. */
export function packed<Item>(
  items: readonly Item[],
  sizeOf: (item: Item) => number,
  limits: { size: number; items: number },
): Item[][] {
  const groups: Item[][] = [];
  let size = 0;
  for (const item of items) {
    const group = groups.at(-1);
    size += sizeOf(item);
    if (group && group.length < limits.items && size <= limits.size) {
      group.push(item);
    } else {
      groups.push([item]);
      size = sizeOf(item);
    }
  }
  return groups;
}

export function inGroupsOf<Item>(count: number, items: readonly Item[]): Item[][] {
  return packed(items, () => 0, { size: 0, items: count });
}
