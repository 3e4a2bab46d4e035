/** As `ImageData`: red, green, blue and alpha, row by row. */
export interface Pixels {
  data: Uint8ClampedArray;
  width: number;
  height: number;
}

type Extent = Record<'left' | 'top' | 'right' | 'bottom', number>;

/** Pixels that touch, by their places in the picture. */
interface Blot extends Extent {
  places: number[];
}

export function joined(extents: readonly Extent[]): Extent {
  return extents.reduce((a, b) => ({
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  }));
}

export function blotsOf({ data, width, height }: Pixels, leastAlpha: number): Blot[] {
  const unseen = new Uint8Array(width * height).map((_, at) =>
    Number((data[4 * at + 3] ?? 0) >= leastAlpha),
  );
  const blots: Blot[] = [];
  for (let start = unseen.indexOf(1); start >= 0; start = unseen.indexOf(1, start)) {
    const blot: Blot = { left: width, top: height, right: 0, bottom: 0, places: [] };
    const open = [start];
    for (let at = open.pop(); at !== undefined; at = open.pop()) {
      if (!unseen[at]) continue;
      unseen[at] = 0;
      const [x, y] = [at % width, Math.floor(at / width)];
      blot.places.push(at);
      [blot.left, blot.right] = [Math.min(blot.left, x), Math.max(blot.right, x)];
      [blot.top, blot.bottom] = [Math.min(blot.top, y), Math.max(blot.bottom, y)];
      open.push(at - width, at + width, x > 0 ? at - 1 : at, x < width - 1 ? at + 1 : at);
    }
    blots.push(blot);
  }
  return blots;
}
