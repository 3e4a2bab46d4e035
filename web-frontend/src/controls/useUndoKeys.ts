import { useEffect, useEffectEvent } from 'react';

/** Ctrl+Z, and Ctrl+Y or Ctrl+Shift+Z, anywhere but in a field, which has its own. */
export function useUndoKeys(undo: () => void, redo: () => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    if (document.activeElement?.matches('textarea, input:not([type=checkbox], [type=radio])'))
      return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) redo();
    else undo();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
