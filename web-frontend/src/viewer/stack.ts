import type { Size } from '../preview/painters';
import { clamp, type Point } from './geometry';

/** Round each page, in pixels. */
export const GAP = 12;

/** A place on a page, in shares of its width and height, so that it outlasts a change of zoom. */
export interface Spot extends Point {
  page: number;
}

/** Pages of one width, one under the other, in pixels. */
export class Stack {
  readonly width: number;
  readonly height: number;
  readonly #left: number;
  readonly #tops = [GAP];

  constructor(count: number, width: number, room: number, sizeOf: (page: number) => Size) {
    for (let page = 1; page <= count; page++) {
      const size = sizeOf(page);
      this.#tops.push(this.#top(page) + Math.round((width * size.height) / size.width) + GAP);
    }
    this.width = width;
    this.height = this.#top(count + 1);
    this.#left = GAP + Math.max(room - width, 0) / 2;
  }

  placeOf(page: number) {
    const top = this.#top(page);
    return { left: this.#left, top, width: this.width, height: this.#top(page + 1) - top - GAP };
  }

  pageAt(y: number): number {
    const pagesAbove = this.#tops.findLastIndex((top) => top - GAP <= y);
    return clamp(pagesAbove + 1, 1, this.#tops.length - 1);
  }

  spotAt({ x, y }: Point): Spot {
    const page = this.pageAt(y);
    const { left, top, width, height } = this.placeOf(page);
    return { page, x: (x - left) / width, y: (y - top) / height };
  }

  pointOf({ page, x, y }: Spot): Point {
    const { left, top, width, height } = this.placeOf(page);
    return { x: left + x * width, y: top + y * height };
  }

  #top(page: number): number {
    return this.#tops[page - 1] ?? 0;
  }
}
