import type { Input } from '../inputs/input';

export const totalPages = (inputs: readonly Input[]) =>
  inputs.reduce((sum, { pageCount }) => sum + (pageCount ?? 0), 0);

/** The file and page at `position` when the files' pages are counted through, from 1. */
export function locate(inputs: readonly Input[], position: number) {
  let page = position;
  for (const input of inputs) {
    if (page <= (input.pageCount ?? 0)) return { input, page };
    page -= input.pageCount ?? 0;
  }
  return null;
}
