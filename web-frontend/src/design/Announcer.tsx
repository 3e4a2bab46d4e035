import { useState } from 'react';

/** Speaks to a screen reader, also when it has the same to say twice. */
export function useAnnouncer() {
  const [said, setSaid] = useState({ text: '', turn: 0 });
  return {
    announce: (text: string) => setSaid(({ turn }) => ({ text, turn: turn + 1 })),
    announcer: (
      <p role="status" translate="no" data-testid="announcer" className="sr-only">
        <span key={said.turn}>{said.text}</span>
      </p>
    ),
  };
}
