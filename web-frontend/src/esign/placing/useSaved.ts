import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { change } from '../../account/api';
import { historyOf, recorded, redone, undone } from '../../controls/history';
import { useUndoKeys } from '../../controls/useUndoKeys';
import type { Failure } from '../../engine/errors';
import { FailedRun } from '../../live/failedRun';
import { fieldInput, type Field, type Paper } from '../envelope';

const PAUSE_MILLIS = 600;

/** Fields with their undo history, which are sent to the server whenever the user pauses. */
export function useSaved(path: string, first: Paper) {
  const [history, setHistory] = useState(() => historyOf(first.fields.map(fieldInput)));
  const [saved, setSaved] = useState<{
    fields: Field[];
    obstacles: Paper['obstacles'];
    failure?: Failure;
  }>({ fields: history.now, obstacles: first.obstacles });
  /** Saves take turns, or an earlier one could arrive last. */
  const last = useRef<Promise<unknown>>(Promise.resolve());
  const fields = history.now;
  const isSaved = saved.fields === fields;

  function save(): Promise<unknown> {
    const saving = last.current.then(async () => {
      if (isSaved) return;
      const { obstacles } = await change<Paper>('PATCH', path, { fields });
      setSaved({ fields, obstacles });
    });
    last.current = saving.catch(
      (error: unknown) =>
        error instanceof FailedRun && setSaved((former) => ({ ...former, failure: error.failure })),
    );
    return saving;
  }

  const saveQuietly = useEffectEvent(() => void save().catch(() => undefined));
  useEffect(() => {
    if (isSaved) return;
    const timer = setTimeout(saveQuietly, PAUSE_MILLIS);
    const warn = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => {
      clearTimeout(timer);
      removeEventListener('beforeunload', warn);
    };
  }, [fields, isSaved]);
  useEffect(() => () => saveQuietly(), []);

  const undo = () => setHistory((now) => undone(now) ?? now);
  const redo = () => setHistory((now) => redone(now) ?? now);
  useUndoKeys(undo, redo);

  return {
    ...saved,
    fields,
    isSaved,
    save,
    undo,
    redo,
    set: (next: Field[], step?: string) => setHistory((now) => recorded(now, next, step)),
  };
}
