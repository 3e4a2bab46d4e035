/** Redaction's second opinion, as the engine's `Examiner` asks for it and takes it. */

/** In user space. */
export type Area = [left: number, bottom: number, right: number, top: number];

export interface Probe {
  /** From 1. */
  page: number;
  areas: Area[];
}

export interface Order {
  pages: number;
  wantsText: boolean;
  probes: Probe[];
}

/** Null stands for a page that could not be read. */
export interface Opinion {
  /** For each page, if text is wanted. */
  texts: (string | null)[];
  /** For each probe, and in it each area. */
  glyphs: (number[] | null)[];
  darkShares: (number[] | null)[];
}
