/** A length of the page, in points, as CSS for anything that is laid over it. */
export const pt = (points: number) => `calc(var(--pt) * ${points})`;
