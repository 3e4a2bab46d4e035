/** Text in the browser's fonts, which stand in for the engine's and the file's. */
import type { CSSProperties } from 'react';
import type { Rect } from '../viewer/geometry';
import type { Listed } from './edits';
import { lookOf, type Item } from './item';
import { pt } from './page/pt';

/** Each has the widths of the engine's font, so that lines break alike. */
const FAMILIES = {
  sans: 'Arimo, Arial, "Liberation Sans", Helvetica, sans-serif',
  serif: 'Tinos, "Times New Roman", "Liberation Serif", Times, serif',
  mono: 'Cousine, "Courier New", "Liberation Mono", Courier, monospace',
  script: 'cursive',
};

export function fontStyleOf(item: Item): CSSProperties {
  const look = lookOf(item);
  const { font = 'sans', fontSize = 12, color = '#000000', align, bold, italic } = look;
  const pitch = item.origin?.fontSize && look.lineHeight && look.lineHeight / item.origin.fontSize;
  return {
    color,
    fontFamily: FAMILIES[font],
    fontSize: pt(fontSize),
    fontWeight: bold ? 700 : 400,
    fontStyle: italic ? 'italic' : 'normal',
    lineHeight: pitch && pitch > 0 ? pitch : 1.2,
    textAlign: align === 'left' ? undefined : align,
    wordSpacing: 0,
  };
}

const RULER_PIXELS = 100;
/** The file's font is not the ruler's, and a box that is a hair too narrow breaks the line. */
const SLACK = 1.04;
let ruler: OffscreenCanvasRenderingContext2D | null = null;

function emsOf(text: string, { font = 'sans', bold, italic }: Listed): number {
  ruler ??= new OffscreenCanvas(1, 1).getContext('2d');
  if (!ruler) return text.length;
  ruler.font = `${italic ? 'italic' : ''} ${bold ? 700 : 400} ${RULER_PIXELS}px ${FAMILIES[font]}`;
  const widths = text.split('\n').map((line) => ruler?.measureText(line).width ?? 0);
  return Math.max(...widths) / RULER_PIXELS;
}

/** A line that stands alone grows sideways as it is retyped, away from the edge that it is set to. */
export function grownLine(origin: Listed, text: string, fontSize = origin.fontSize ?? 12): Rect {
  const { x, y, width, height, align, rotation = 0 } = origin;
  const isLevel = Math.round(rotation / 90) % 2 === 0;
  const length = isLevel ? width : height;
  const ownEm = length / (emsOf(origin.text ?? '', origin) || 1) / (origin.fontSize ?? fontSize);
  const gain = Math.max(emsOf(text, origin) * fontSize * Math.max(ownEm, 1) * SLACK - length, 0);
  const share = align === 'center' ? 0.5 : align === 'right' ? 1 : 0;
  const runsBack = (Math.round(rotation / 90) + 4) % 4 >= 2;
  const back = gain * (runsBack ? 1 - share : share);
  return isLevel
    ? { x: x - back, y, width: width + gain, height }
    : { x, y: y - back, width, height: height + gain };
}
