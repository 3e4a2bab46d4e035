/** Sorts things to be laid over pages by the page that each is on. */
export function byPage<T extends { page: number }>(things: readonly T[]): (page: number) => T[] {
  const pages = new Map<number, T[]>();
  for (const thing of things) {
    const others = pages.get(thing.page);
    if (others) others.push(thing);
    else pages.set(thing.page, [thing]);
  }
  return (page) => pages.get(page) ?? [];
}
