import { around, type Point, type Rect } from '../../viewer/geometry';

export type AutographKind = 'signature' | 'initials';

/** A signature or initials, as the engine's edits of those names take it. */
export type Likeness =
  { paths: number[][]; color: string } | { text: string; color: string } | { image: string };

export interface Autograph {
  likeness: Likeness;
  /** Its width over its height. */
  aspect: number;
}

export type Stroke = readonly Point[];

/** A dash or a dot still needs a box that can be taken hold of. */
const ASPECTS = { least: 0.25, most: 10 };

export function aspectOf({ width, height }: { width: number; height: number }): number {
  return Math.min(Math.max((width || 1) / (height || 1), ASPECTS.least), ASPECTS.most);
}

export function drawn(strokes: readonly Stroke[], color: string): Autograph | undefined {
  if (strokes.length === 0) return undefined;
  const round = (length: number) => Math.round(length * 10) / 10;
  // A tap, as on an i, is a line that ends where it starts.
  const lines = strokes.map((stroke) => (stroke.length > 1 ? stroke : [...stroke, ...stroke]));
  const paths = lines.map((line) => line.flatMap(({ x, y }) => [round(x), round(y)]));
  return { likeness: { paths, color }, aspect: aspectOf(around(strokes.flat())) };
}

export function strokesOf(paths: readonly (readonly number[])[]): Stroke[] {
  return paths.map((path) =>
    path.flatMap((x, at) => (at % 2 === 0 ? [{ x, y: path[at + 1] ?? 0 }] : [])),
  );
}

/** SVG path data that curves through the middle of each step, which takes the corners off. */
export function curveThrough(stroke: Stroke): string {
  const bends = stroke.map((point, at) => {
    const next = stroke[at + 1] ?? point;
    const bend = `Q${point.x} ${point.y} ${(point.x + next.x) / 2} ${(point.y + next.y) / 2}`;
    return at === 0 ? `M${point.x} ${point.y}${bend}` : bend;
  });
  return bends.join('');
}

/** The largest box of these proportions in the middle of `room`. */
export function fitted(aspect: number, room: Rect): Rect {
  const width = Math.min(room.width, room.height * aspect);
  const height = width / aspect;
  return {
    x: room.x + (room.width - width) / 2,
    y: room.y + (room.height - height) / 2,
    width,
    height,
  };
}
