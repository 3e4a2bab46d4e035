import type { LucideIcon } from 'lucide-react';
import { Link } from 'wouter';
import type { Tool } from '../catalogue/catalogue';
import { LocationIndicator } from '../catalogue/LocationIndicator';
import { IconTile } from '../catalogue/ToolIcon';
import { toolEntries } from '../tools/entries';

/** A tool, or a page that is none, such as that of batches. */
export type Listed =
  Tool | (Pick<Tool, 'name' | 'summary' | 'route'> & { icon: LucideIcon; synonyms: string });

export function ToolCard({ tool, onChoose }: { tool: Listed; onChoose: () => void }) {
  return (
    <li>
      <Link
        href={tool.route}
        onClick={onChoose}
        className="group flex h-full gap-3 card p-4 transition hover:border-accent hover:shadow-raised"
      >
        <IconTile
          icon={'slug' in tool ? toolEntries[tool.slug].icon : tool.icon}
          className="transition-colors group-hover:bg-accent group-hover:text-on-accent"
        />
        <div className="flex flex-1 flex-col">
          <h3 className="leading-tight font-semibold">{tool.name}</h3>
          <p className="mt-1.5 mb-3 flex-1 text-sm text-muted">{tool.summary}</p>
          {'slug' in tool && <LocationIndicator tool={tool} />}
        </div>
      </Link>
    </li>
  );
}
