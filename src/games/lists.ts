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
