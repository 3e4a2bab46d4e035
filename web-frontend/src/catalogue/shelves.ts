import type { Category, Tool } from './catalogue';

/** A category that the engine declares and this lacks does not compile. */
const SHELF_OF: Record<Category, number> = {
  organize: 1,
  security: 2,
  optimize: 3,
  stamp: 4,
  convert: 5,
  edit: 6,
  check: 7,
};

/** Tools by category, in the order that every list of them has. */
export function shelved(tools: readonly Tool[]) {
  return [...new Set(tools.map(({ category }) => category))]
    .sort((a, b) => SHELF_OF[a] - SHELF_OF[b])
    .map((category) => ({ category, tools: tools.filter((tool) => tool.category === category) }));
}
