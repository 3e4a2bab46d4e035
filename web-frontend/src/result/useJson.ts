import { useMemo } from 'react';
import { useText } from './useText';

/** Undefined until the file has been read. */
export function useJson(file: File): unknown {
  const text = useText(file);
  return useMemo(() => (text === undefined ? undefined : (JSON.parse(text) as unknown)), [text]);
}
