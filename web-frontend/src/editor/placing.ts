/** The edits that a tool makes of what was drawn on a sheet. */
import { centredOn, moved } from '../viewer/boxes';
import type { Point, Rect } from '../viewer/geometry';
import { regionOf, type Sheet } from '../viewer/sheet';
import type { PageText, Span } from '../viewer/text/pageText';
import { boxesOver } from '../viewer/text/selection';
import type { Edit } from './edits';
import type { Tool } from './plugin';
import { inUserSpace, rectInUserSpace } from './shape';

/** In points. */
const USUAL_SIZE = { width: 120, height: 60 };

const made = (tool: Tool, { page }: Sheet, place: object) =>
  ({ ...tool.edit, page, ...place }) as Edit;

export function inBox(tool: Tool, sheet: Sheet, box: Rect): Edit {
  const rect = rectInUserSpace(sheet, box);
  if (tool.gesture === 'text') return made(tool, sheet, { boxes: [rect] });
  return made(tool, sheet, tool.edit.type === 'add-shape' ? { box: rect } : regionOf(sheet, box));
}

export function through(tool: Tool, sheet: Sheet, points: readonly Point[]): Edit {
  const numbers = inUserSpace(sheet, points);
  return made(tool, sheet, tool.gesture === 'line' ? { points: numbers } : { paths: [numbers] });
}

export function overText(tool: Tool, sheet: Sheet, text: PageText, span: Span): Edit | undefined {
  const boxes = boxesOver(text, span, sheet).map((box) => rectInUserSpace(sheet, box));
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = inUserSpace(sheet, [
    { x: 0, y: 0 },
    text.headingAt(span.first),
  ]);
  const quarters = Math.round(Math.atan2(y1 - y0, x1 - x0) / (Math.PI / 2));
  const direction = ((quarters + 4) % 4) * 90;
  return boxes.length > 0 ? made(tool, sheet, { boxes, direction }) : undefined;
}

/** What a click makes: centred on the point or, for text, starting there. */
export function atPoint(tool: Tool, sheet: Sheet, point: Point, startsThere: boolean): Edit {
  const wanted = tool.size ?? USUAL_SIZE;
  const shrink = Math.min(1, sheet.width / wanted.width, sheet.height / wanted.height);
  const size = { width: wanted.width * shrink, height: wanted.height * shrink };
  if (startsThere) {
    const width = Math.min(size.width, Math.max(sheet.width - point.x, size.width / 4));
    const box = { ...point, width, height: size.height };
    return inBox(tool, sheet, moved(box, { x: 0, y: -size.height / 2 }, sheet));
  }
  const box = centredOn(point, size, sheet);
  if (tool.gesture === 'box' || tool.gesture === 'text') return inBox(tool, sheet, box);
  const heights = tool.gesture === 'line' ? [0.5, 0.5] : [0.5, 0, 1, 0, 1, 0.5];
  const points = heights.map((share, index) => ({
    x: box.x + (box.width * index) / (heights.length - 1),
    y: box.y + box.height * share,
  }));
  return through(tool, sheet, points);
}

/** The end of a line, drawn to the nearest eighth of a turn. */
export function straightened(from: Point, to: Point): Point {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const angle = Math.round(Math.atan2(dy, dx) / (Math.PI / 4)) * (Math.PI / 4);
  const length = Math.hypot(dx, dy);
  return { x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) };
}
