import { around, centreOf, contains, cornersOf, distance } from '../geometry';
import type { Point, Rect } from '../geometry';
import type { Letter } from './letters';

/** The letters from one place in a page's text to another, both included. */
export interface Span {
  first: number;
  last: number;
}

export const spanning = (a: Span, b: Span): Span => ({
  first: Math.min(a.first, b.first),
  last: Math.max(a.last, b.last),
});

export type Unit = 'letter' | 'word' | 'line';

// All three are shares of the letters' size. The widest gap within a line is less than a gutter.
const WORD_GAP = 0.14;
const LINE_GAP = 2;
const LINE_STEP = 0.5;

/** These scripts put no space between words, so each character counts as one. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** A page's letters in the order that they are drawn, as words and lines. Spaces are left out. */
export class PageText {
  readonly #letters: (Letter & { spaced: boolean; word: Span; line: Span })[] = [];

  constructor(letters: readonly Letter[]) {
    let spaced = false;
    for (const letter of letters) {
      if (/^\s+$/.test(letter.text)) {
        spaced = true;
        continue;
      }
      const [at, previous] = [this.#letters.length, this.#letters.at(-1)];
      const gap = previous ? gapBetween(previous, letter) : Infinity;
      spaced ||= gap > WORD_GAP;
      const line = previous && gap < LINE_GAP ? previous.line : { first: at, last: at };
      const endsWord = spaced || UNSPACED.test(letter.text + (previous?.text ?? ''));
      const word = previous && !endsWord ? previous.word : { first: at, last: at };
      line.last = word.last = at;
      this.#letters.push({ ...letter, spaced, word, line });
      spaced = false;
    }
  }

  get length(): number {
    return this.#letters.length;
  }

  /** The letter, word or line at this place. Nothing past either end of the page. */
  unitAt(place: number, unit: Unit): Span | undefined {
    const letter = this.#letters[place];
    return letter && (unit === 'letter' ? { first: place, last: place } : letter[unit]);
  }

  /** Letters within one word; beyond it whole words, so that a drag leaves no stub of one. */
  between(from: number, to: number): Span {
    const [start, end] = [this.unitAt(from, 'word'), this.unitAt(to, 'word')];
    return start && end && start !== end
      ? spanning(start, end)
      : { first: Math.min(from, to), last: Math.max(from, to) };
  }

  /** The place of the closest letter, if one is no further off than `reach`. */
  nearest(point: Point, reach = Infinity, within?: Span): number | undefined {
    const { first, last } = within ?? { first: 0, last: this.length - 1 };
    let [best, least]: [number | undefined, number] = [undefined, reach];
    for (let place = first; place <= last; place++) {
      const box = this.#letters[place]?.box;
      const away = box ? distance(box, point) : Infinity;
      if (away <= least) [best, least] = [place, away];
    }
    return best;
  }

  /** The span, cut at the ends of its lines. */
  linesOf({ first, last }: Span): Span[] {
    const lines: Span[] = [];
    for (let start = first; start <= last;) {
      const end = Math.min(this.unitAt(start, 'line')?.last ?? last, last);
      lines.push({ first: start, last: end });
      start = end + 1;
    }
    return lines;
  }

  boxOf({ first, last }: Span): Rect {
    return around(this.#letters.slice(first, last + 1).flatMap(({ box }) => cornersOf(box)));
  }

  textOf({ first, last }: Span): string {
    return joined(this.#letters.slice(first, last + 1));
  }

  /** The way that the letter at this place runs. */
  headingAt(place: number): Point {
    const { start, end } = this.#letters[place] ?? { start: { x: 0, y: 0 }, end: { x: 1, y: 0 } };
    return { x: end.x - start.x, y: end.y - start.y };
  }

  /** With `end`, only the letters before that place. */
  textIn(rect: Rect, end = this.length): string {
    const inside = this.#letters.map(
      ({ box }, place) => place < end && contains(rect, centreOf(box)),
    );
    return joined(
      this.#letters.flatMap(({ text, spaced }, place) =>
        inside[place] ? { text, spaced: spaced || !inside[place - 1] } : [],
      ),
    );
  }
}

function joined(letters: readonly { text: string; spaced: boolean }[]): string {
  return letters
    .map(({ text, spaced }) => (spaced ? ` ${text}` : text))
    .join('')
    .trim();
}

/** As a share of their size; infinite where the second is not on the line of the first. */
function gapBetween({ start, end, size: firstSize }: Letter, next: Letter): number {
  const size = Math.max(firstSize, next.size);
  const [dx, dy] = [next.start.x - end.x, next.start.y - end.y];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  // An accent has no width, and so no direction.
  if (length === 0) return Math.hypot(dx, dy) < size ? 0 : Infinity;
  const [x, y] = [(end.x - start.x) / length, (end.y - start.y) / length];
  const [along, aside] = [(dx * x + dy * y) / size, (dy * x - dx * y) / size];
  return Math.abs(aside) > LINE_STEP || along < -LINE_GAP ? Infinity : along;
}
