import type { ReactNode } from 'react';

const tones = {
  plain: 'bg-sunken text-muted',
  good: 'bg-safe-soft text-safe',
  caution: 'bg-caution-soft text-caution',
  bad: 'bg-danger-soft text-danger',
};

export type Tone = keyof typeof tones;

export function Badge({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span
      className={`rounded-full px-2 py-0.5 text-xs font-semibold whitespace-nowrap ${tones[tone]}`}
    >
      {children}
    </span>
  );
}
