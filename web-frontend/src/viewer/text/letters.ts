/**
 * Where each letter of a page stands. pdf.js's own text layer spreads a line evenly in a substitute
 * font, which can be off by several letters; this follows the operators that draw the page.
 */
import { OPS, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { apply, compose, IDENTITY, transformed } from '../geometry';
import type { Matrix, Point, Rect } from '../geometry';

/** Placed on its sheet. It runs from `start` to `end`, in a line as thick as `size`. */
export interface Letter {
  text: string;
  box: Rect;
  start: Point;
  end: Point;
  size: number;
}

interface Font {
  fontMatrix?: Matrix;
  vertical?: boolean;
  isType3Font?: boolean;
  bbox?: [number, number, number, number];
}

interface Glyph {
  unicode: string;
  width: number;
  isSpace: boolean;
  vmetric?: number[];
}

/** What `q` saves. The text matrices are among it, as they are for pdf.js. */
const START = {
  toSheet: IDENTITY,
  line: IDENTITY,
  pen: IDENTITY,
  font: {} as Font,
  size: 0,
  letterSpacing: 0,
  wordSpacing: 0,
  stretch: 1,
  leading: 0,
  rise: 0,
};
type State = typeof START;

/** Of the font's size. Together they fill a closely set line and leave its neighbours alone. */
const [DESCENT, ASCENT] = [-0.25, 0.8];

const shift = (x: number, y: number): Matrix => [1, 0, 0, 1, x, y];

export async function lettersOf(page: PDFPageProxy, fromUserSpace: Matrix): Promise<Letter[]> {
  const { fnArray, argsArray } = await page.getOperatorList();
  const letters: Letter[] = [];
  const saved: State[] = [];
  let state = { ...START, toSheet: fromUserSpace };

  const transform = (by: Matrix | null) => (state.toSheet = compose(by ?? IDENTITY, state.toSheet));
  const newLine = (x: number, y: number) =>
    (state.pen = state.line = compose(shift(x, y), state.line));
  async function setFont([name, size]: [string, number]) {
    const font = await new Promise<Font | null>((use) => {
      page.commonObjs.get(name, use, () => use(null));
    });
    Object.assign(state, { font: font ?? {}, size });
  }

  for (const [at, operator] of fnArray.entries()) {
    const operands = (argsArray[at] ?? []) as never[];
    const [first, second, third, fourth] = operands as [never, never, never, never];
    switch (operator) {
      case OPS.save:
        saved.push({ ...state });
        break;
      case OPS.paintFormXObjectBegin:
        saved.push({ ...state });
        transform(first);
        break;
      case OPS.restore:
      case OPS.paintFormXObjectEnd:
        state = saved.pop() ?? state;
        break;
      case OPS.beginAnnotation:
        state = { ...START, toSheet: compose(compose(fourth, third), fromUserSpace) };
        break;
      case OPS.transform:
        transform(operands as unknown as Matrix);
        break;
      case OPS.beginText:
        state.pen = state.line = IDENTITY;
        break;
      case OPS.setTextMatrix:
        state.pen = state.line = first;
        break;
      case OPS.moveText:
        newLine(first, second);
        break;
      case OPS.setLeadingMoveText:
        state.leading = -(second as number);
        newLine(first, second);
        break;
      case OPS.nextLine:
        newLine(0, -state.leading);
        break;
      case OPS.setLeading:
        state.leading = first;
        break;
      case OPS.setCharSpacing:
        state.letterSpacing = first;
        break;
      case OPS.setWordSpacing:
        state.wordSpacing = first;
        break;
      case OPS.setHScale:
        state.stretch = first / 100;
        break;
      case OPS.setTextRise:
        state.rise = first;
        break;
      case OPS.setFont:
        await setFont([first, second]);
        break;
      case OPS.setGState:
        for (const [key, value] of first as [string, never][]) {
          if (key === 'Font') await setFont(value);
        }
        break;
      case OPS.showText:
        show(first, state, letters);
        break;
    }
  }
  page.cleanup();
  return letters;
}

/** Adds the glyphs to `letters` and moves the pen past them. A number among them is a kern. */
function show(glyphs: (Glyph | number)[], state: State, letters: Letter[]): void {
  const { font, size, stretch } = state;
  const unit = (font.fontMatrix?.[0] ?? 0.001) * size;
  const [below, above] = extentOf(font).map((share) => share * size) as [number, number];
  const toSheet = compose(compose([stretch, 0, 0, 1, 0, state.rise], state.pen), state.toSheet);
  const along = (length: number) => (font.vertical ? { x: 0, y: length } : { x: length, y: 0 });
  const across = font.vertical ? { x: size, y: 0 } : { x: 0, y: above - below };
  const [origin, top] = [apply(toSheet, along(0)), apply(toSheet, across)];
  const thickness = Math.hypot(top.x - origin.x, top.y - origin.y);

  let pen = 0;
  for (const glyph of glyphs) {
    if (typeof glyph === 'number') {
      pen -= (glyph * size) / 1000;
      continue;
    }
    const advance = unit * (font.vertical ? (glyph.vmetric?.[0] ?? -glyph.width) : glyph.width);
    const box = font.vertical
      ? { x: -size / 2, y: pen, width: size, height: advance }
      : { x: pen, y: below, width: advance, height: above - below };
    letters.push({
      text: glyph.unicode.replace(/[^\P{Cc}\s]/gu, '\ufffd'),
      box: transformed(box, toSheet),
      start: apply(toSheet, along(pen)),
      end: apply(toSheet, along(pen + advance)),
      size: thickness,
    });
    pen += advance + state.letterSpacing + (glyph.isSpace ? state.wordSpacing : 0);
  }
  state.pen = compose(font.vertical ? shift(0, pen) : shift(pen * stretch, 0), state.pen);
}

/** A Type 3 font draws at whatever scale it likes, and only its box tells which. */
function extentOf({ isType3Font, bbox, fontMatrix }: Font): number[] {
  return isType3Font && bbox && fontMatrix && bbox[1] !== bbox[3]
    ? [bbox[1] * fontMatrix[3], bbox[3] * fontMatrix[3]]
    : [DESCENT, ASCENT];
}
