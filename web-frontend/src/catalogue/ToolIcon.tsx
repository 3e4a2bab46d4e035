import type { LucideIcon } from 'lucide-react';
import { toolEntries } from '../tools/entries';
import type { Tool } from './catalogue';

export function ToolIcon({ tool, className }: { tool: Tool; className?: string }) {
  return <IconTile icon={toolEntries[tool.slug].icon} className={className} />;
}

export function IconTile({ icon: Icon, className = '' }: { icon: LucideIcon; className?: string }) {
  return (
    <span
      className={`grid size-11 shrink-0 place-items-center rounded-xl bg-accent-soft text-accent ${className}`}
    >
      <Icon className="size-1/2" strokeWidth={1.75} />
    </span>
  );
}
