import { ChevronRight } from 'lucide-react';
import type { ComponentProps } from 'react';

interface DisclosureProps extends ComponentProps<'details'> {
  label: string;
  /** What is set inside, so that folding it hides nothing that counts. */
  note?: string;
}

export function Disclosure({ label, note, children, ...details }: DisclosureProps) {
  return (
    <details {...details} className="group">
      <summary className="-my-1 flex items-center gap-1 rounded-md py-1 text-sm font-semibold [&::-webkit-details-marker]:hidden">
        <ChevronRight className="-ml-1 size-4 shrink-0 text-muted transition-[rotate] group-open:rotate-90" />
        <span className="shrink-0">{label}</span>
        <span className="ml-auto truncate pl-2 text-xs font-medium text-accent">{note}</span>
      </summary>
      <div className="mt-3 space-y-4">{children}</div>
    </details>
  );
}
