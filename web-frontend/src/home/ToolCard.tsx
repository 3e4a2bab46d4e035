import { Link } from 'wouter';
import type { Tool } from '../catalogue/catalogue';
import { LocationIndicator } from '../catalogue/LocationIndicator';
import { ToolIcon } from '../catalogue/ToolIcon';

export function ToolCard({ tool }: { tool: Tool }) {
  return (
    <li>
      <Link
        href={tool.route}
        className="group flex h-full gap-3 card p-4 transition hover:border-accent hover:shadow-raised"
      >
        <ToolIcon
          tool={tool}
          className="transition-colors group-hover:bg-accent group-hover:text-on-accent"
        />
        <div className="flex flex-1 flex-col">
          <h3 className="leading-tight font-semibold">{tool.name}</h3>
          <p className="mt-1.5 mb-3 flex-1 text-sm text-muted">{tool.summary}</p>
          <LocationIndicator tool={tool} />
        </div>
      </Link>
    </li>
  );
}
