import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { worksOn } from '../catalogue/accepts';
import { catalogue, type Tool } from '../catalogue/catalogue';
import { LocationBadge } from '../catalogue/LocationIndicator';
import { ToolIcon } from '../catalogue/ToolIcon';
import type { Output } from '../engine/runTool';
import { locationFor, needsOf } from '../server/needs';
import { carry, filesOf } from '../workbench/carry';
import { useWorkbench } from '../workbench/useWorkbench';

const ALWAYS_SHOWN = 6;

/** Making it smaller is the usual last step, whatever came before. */
const rank = ({ slug }: Tool) => (slug === 'compress' ? 0 : 1);

/** Offers the tools that can take this result as it is. */
export function CarryOn({ output }: { output: Output }) {
  const { t } = useTranslation();
  const current = useWorkbench((bench) => bench.tool);
  const files = filesOf(output);
  const links = catalogue
    .filter((tool) => tool.slug !== current.slug && worksOn(tool, files))
    .sort((a, b) => rank(a) - rank(b))
    .map((tool) => (
      <li key={tool.slug}>
        <Link
          href={tool.route + location.search}
          onClick={() => carry(output, tool.slug)}
          className="flex items-center gap-2.5 rounded-control px-2 py-1.5 text-sm font-medium hover:bg-ink/5"
        >
          <ToolIcon tool={tool} className="size-7! rounded-lg!" />
          <span className="flex flex-1 flex-wrap items-center justify-between gap-x-2 gap-y-0.5">
            {tool.name}
            {locationFor(needsOf({ tool: tool.slug, options: {}, files })) === 'server' && (
              <LocationBadge location="server" />
            )}
          </span>
        </Link>
      </li>
    ));
  if (links.length === 0) return null;
  const folded = links.slice(ALWAYS_SHOWN);
  return (
    <section className="card p-3">
      <h2 className="p-2 text-sm font-semibold">{t('result.carryOn')}</h2>
      <ul>{links.slice(0, ALWAYS_SHOWN)}</ul>
      {folded.length > 0 && (
        <details>
          <summary className="p-2 text-sm font-semibold text-muted">
            {t('result.moreTools', { count: folded.length })}
          </summary>
          <ul>{folded}</ul>
        </details>
      )}
    </section>
  );
}
