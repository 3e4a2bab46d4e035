import { useState } from 'react';

export interface Steps {
  count: number;
  /** From 1. */
  position: number;
  onPosition: (position: number) => void;
}

export function usePosition(count: number, first = 1): Steps {
  const [wanted, onPosition] = useState(first);
  return { count, position: Math.max(Math.min(wanted, count), 1), onPosition };
}
