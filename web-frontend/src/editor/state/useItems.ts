import { use } from 'react';
import { redone, undone } from '../../controls/history';
import { BenchContext, useWorkbench } from '../../workbench/useWorkbench';
import { withStep, type EditorSettings, type Item } from '../item';

type Items = readonly Item[];

/** The list and its history. They live in the workbench, and so outlast a look at the result. */
export function useItems() {
  const bench = use(BenchContext);
  const history = useWorkbench(({ settings }) => (settings as EditorSettings).items);
  const change = useWorkbench((state) => state.change);
  // Not the last render's: one event may make several changes.
  const latest = () => (bench ? (bench.getState().settings as EditorSettings).items : history);

  /** Gives the item that the journey changed. */
  function travel(way: typeof undone): Item | undefined {
    const [from, to] = [latest(), way(latest())];
    if (!to) return undefined;
    change({ items: to });
    const onlyIn = (a: Items, b: Items) => a.find((item) => !b.includes(item));
    return onlyIn(to.now, from.now) ?? onlyIn(from.now, to.now);
  }

  return {
    items: history.now,
    latest: () => latest().now,
    /** Changes in a row with the same `step` are undone as one. */
    record: (changed: (items: Items) => Items, step?: string) => {
      const items = withStep(latest(), changed(latest().now), step);
      if (items !== latest()) change({ items });
    },
    canUndo: history.past.length > 0,
    canRedo: history.future.length > 0,
    back: () => travel(undone),
    forward: () => travel(redone),
  };
}
