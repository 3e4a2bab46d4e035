/** Where fields go. Rectangles here are as the page is displayed. */
import type { Size } from '../../preview/painters';
import { moved } from '../../viewer/boxes';
import { around, cornersOf, type Point, type Rect, centreOf } from '../../viewer/geometry';
import type { Field, FieldType, Part } from '../envelope';

export type Side = 'left' | 'right' | 'top' | 'bottom';

/** In points: an edge that comes this near to another's goes onto it. */
const PULL = 4;

/** In the one PDF. Undefined where its document has no such page. */
export function pageInFile(
  { document, page }: Pick<Field, 'document' | 'page'>,
  parts: readonly Part[],
): number | undefined {
  if (page > (parts[document - 1]?.pageCount ?? 0)) return undefined;
  return parts.slice(0, document - 1).reduce((sum, part) => sum + part.pageCount, page);
}

export function pageInPart(
  pageOfFile: number,
  parts: readonly Part[],
): Pick<Field, 'document' | 'page'> {
  let page = pageOfFile;
  let document = 1;
  for (const { pageCount } of parts) {
    if (page <= pageCount) break;
    page -= pageCount;
    document++;
  }
  return { document, page };
}

/** The move, corrected so that the box lines up with another that it nearly does. */
export function snapped(box: Rect, by: Point, others: readonly Rect[]): Point {
  function along(axis: 'x' | 'y', length: 'width' | 'height') {
    const edgesOf = (rect: Rect) => [rect[axis], rect[axis] + rect[length]];
    const gaps = others
      .flatMap(edgesOf)
      .flatMap((edge) => edgesOf(box).map((own) => edge - own - by[axis]));
    const [nearest = 0] = gaps
      .filter((gap) => Math.abs(gap) <= PULL)
      .sort((a, b) => Math.abs(a) - Math.abs(b));
    return by[axis] + nearest;
  }
  return { x: along('x', 'width'), y: along('y', 'height') };
}

/** To the outermost of them all. */
export function aligned(box: Rect, side: Side, all: readonly Rect[]): Rect {
  const outer = around(all.flatMap((one) => cornersOf(one)));
  const places = {
    left: { x: outer.x },
    right: { x: outer.x + outer.width - box.width },
    top: { y: outer.y },
    bottom: { y: outer.y + outer.height - box.height },
  };
  return { ...box, ...places[side] };
}

/** An every-page field keeps its distance from the corner that it is nearest to. */
export function repeatedOn(sheet: Size, box: Rect, own: Size): Rect {
  const { x, y } = centreOf(box);
  return moved(
    box,
    {
      x: x > own.width / 2 ? sheet.width - own.width : 0,
      y: y > own.height / 2 ? sheet.height - own.height : 0,
    },
    sheet,
  );
}

export function freeKey(type: FieldType, fields: readonly Field[]): string {
  const taken = new Set(fields.map(({ key }) => key));
  let number = 1;
  while (taken.has(`${type}-${number}`)) number++;
  return `${type}-${number}`;
}
