import { useState } from 'react';

export interface Steps {
  count: number;
  /** From 1. */
  position: number;
  onPosition: (position: number) => void;
}

export function usePosition(count: number): Steps {
  const [wanted, onPosition] = useState(1);
  return { count, position: Math.max(Math.min(wanted, count), 1), onPosition };
}
