/** The first item with each key, and all the others. Both keep their order. */
export function firstsAndRepeats<Item>(
  items: Item[],
  keyOf: (item: Item) => string,
): [Item[], Item[]] {
  const firsts = new Map<string, Item>();
  const repeats: Item[] = [];
  for (const item of items) {
    const key = keyOf(item);
    if (firsts.has(key)) repeats.push(item);
    else firsts.set(key, item);
  }
  return [[...firsts.values()], repeats];
}
