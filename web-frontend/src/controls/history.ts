/** A value with what it was before and, after undoing, what it was next. */
export interface History<T> {
  now: T;
  past: readonly T[];
  future: readonly T[];
  /** Steps in a row with the same name, such as nudges of one box, are undone as one. */
  step?: string;
}

const STEPS_KEPT = 200;

export const historyOf = <T>(now: T): History<T> => ({ now, past: [], future: [] });

export function recorded<T>(history: History<T>, now: T, step?: string): History<T> {
  const continues = step !== undefined && step === history.step;
  const past = continues ? history.past : [...history.past, history.now].slice(-STEPS_KEPT);
  return { now, past, future: [], step };
}

export function undone<T>({ now, past, future }: History<T>): History<T> | undefined {
  const before = past.at(-1);
  return before && { now: before, past: past.slice(0, -1), future: [now, ...future] };
}

export function redone<T>({ now, past, future }: History<T>): History<T> | undefined {
  const [next, ...later] = future;
  return next && { now: next, past: [...past, now], future: later };
}
