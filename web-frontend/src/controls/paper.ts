/** Short side and long side, in millimetres. */
export const PAPERS = {
  a3: [297, 420],
  a4: [210, 297],
  a5: [148, 210],
  letter: [215.9, 279.4],
  legal: [215.9, 355.6],
  tabloid: [279.4, 431.8],
} as const;

export type Paper = keyof typeof PAPERS;
export const PAPER_NAMES = Object.keys(PAPERS) as Paper[];

export const toMillimetres = (points: number) => Math.round((points * 25.4) / 72);

/** The paper that has this size in points, either way up and give or take a millimetre. */
export function paperOf(width: number, height: number): Paper | undefined {
  const short = toMillimetres(Math.min(width, height));
  const long = toMillimetres(Math.max(width, height));
  const isNear = (a: number, b: number) => Math.abs(Math.round(a) - b) <= 1;
  return PAPER_NAMES.find(
    (name) => isNear(PAPERS[name][0], short) && isNear(PAPERS[name][1], long),
  );
}
