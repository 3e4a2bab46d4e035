import { useEffect, useState } from 'react';
import { shelf } from '../../local/shelf';
import type { Autograph, AutographKind } from './autograph';

const stored = shelf<Autograph>('signatures', 'device');

export interface Held extends Autograph {
  /** `refused` where the user asked for `device` and the browser would not store it. */
  keptIn: 'memory' | 'device' | 'refused';
}

export const AUTOGRAPH_KINDS = ['signature', 'initials'] as const;

/** The user's signature and initials: those just made, or else those that were remembered. */
export function useAutographs() {
  const [held, setHeld] = useState<Partial<Record<AutographKind, Held>>>({});
  const set = (kind: AutographKind, one?: Held) => setHeld((all) => ({ ...all, [kind]: one }));

  useEffect(() => {
    for (const kind of AUTOGRAPH_KINDS) {
      void stored.get(kind).then((found) => {
        if (found) setHeld((all) => ({ [kind]: { ...found, keptIn: 'device' }, ...all }));
      });
    }
  }, []);

  return {
    held,
    /** Takes the place of the one of this kind, which is forgotten. */
    hold: async (kind: AutographKind, autograph: Autograph, remember: boolean) => {
      set(kind, { ...autograph, keptIn: 'memory' });
      await stored.delete(kind);
      if (!remember) return;
      set(kind, {
        ...autograph,
        keptIn: (await stored.put(kind, autograph)) ? 'device' : 'refused',
      });
    },
    forget: async (kind: AutographKind) => {
      await stored.delete(kind);
      set(kind, undefined);
    },
  };
}
