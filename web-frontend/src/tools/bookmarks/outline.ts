/** Bookmarks are a flat list in reading order. A bookmark's children are the deeper ones after it. */
export interface Bookmark {
  title: string;
  level: number;
  page?: number | null;
  open?: boolean | null;
  uri?: string | null;
  /** Which of the file's own it is, so that its exact destination and style are kept. */
  source?: number | null;
}

type Outline = readonly Bookmark[];

/** The list after an edit, and where the bookmark that was worked on now is. */
export interface Edited {
  outline: Outline;
  at: number;
}

/** Gives null where it cannot be done. */
type Edit = (outline: Outline, at: number) => Edited | null;

const levelAt = (outline: Outline, at: number) => outline[at]?.level ?? 0;

function endOfBranch(outline: Outline, at: number): number {
  let end = at + 1;
  while (levelAt(outline, end) > levelAt(outline, at)) end++;
  return end;
}

function shifted(outline: Outline, from: number, to: number, by: number): Outline {
  return outline.map((bookmark, index) =>
    index >= from && index < to ? { ...bookmark, level: bookmark.level + by } : bookmark,
  );
}

/** Swaps the branch at `first` with the one after it. */
function swapped(outline: Outline, first: number): Outline {
  const second = endOfBranch(outline, first);
  const end = endOfBranch(outline, second);
  return [
    ...outline.slice(0, first),
    ...outline.slice(second, end),
    ...outline.slice(first, second),
    ...outline.slice(end),
  ];
}

export const edits = {
  up(outline, at) {
    const level = levelAt(outline, at);
    const before = outline.findLastIndex((other, index) => index < at && other.level <= level);
    if (before < 0 || levelAt(outline, before) < level) return null;
    return { outline: swapped(outline, before), at: before };
  },
  down(outline, at) {
    const next = endOfBranch(outline, at);
    if (next >= outline.length || levelAt(outline, next) < levelAt(outline, at)) return null;
    return { outline: swapped(outline, at), at: at + endOfBranch(outline, next) - next };
  },
  outdent: (outline, at) =>
    levelAt(outline, at) > 1
      ? { outline: shifted(outline, at, endOfBranch(outline, at), -1), at }
      : null,
  indent: (outline, at) =>
    at > 0 && levelAt(outline, at - 1) >= levelAt(outline, at)
      ? { outline: shifted(outline, at, endOfBranch(outline, at), 1), at }
      : null,
  /** Its children move up a level, so that one click loses one bookmark. */
  remove: (outline, at) =>
    at < outline.length
      ? {
          outline: shifted(outline, at, endOfBranch(outline, at), -1).toSpliced(at, 1),
          at: Math.max(Math.min(at, outline.length - 2), 0),
        }
      : null,
} satisfies Record<string, Edit>;

/** A new bookmark after the branch at `at`, on the same level. */
export function added(outline: Outline, at: number, title: string, page: number): Edited {
  const end = Math.min(endOfBranch(outline, at), outline.length);
  const level = Math.max(levelAt(outline, at), 1);
  return { outline: outline.toSpliced(end, 0, { title, level, page }), at: end };
}
