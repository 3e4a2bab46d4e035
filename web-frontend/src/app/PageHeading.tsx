import type { ReactNode } from 'react';
import type { Tool } from '../catalogue/catalogue';
import { LocationIndicator } from '../catalogue/LocationIndicator';
import { destructionOf } from '../server/notices';
import { useAskingServer, type Prospect } from '../server/useProspect';
import { usePageTitle } from './usePageTitle';

interface PageHeadingProps {
  icon: ReactNode;
  tool: Pick<Tool, 'name' | 'summary'>;
  prospect: Prospect;
  /** Once there are files, a phone's screen is needed for them. */
  isBrief?: boolean;
}

/** Over every page that works on files: what it does, and where. */
export function PageHeading({ icon, tool, prospect, isBrief }: PageHeadingProps) {
  usePageTitle(tool.name);
  useAskingServer(prospect);
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-3 py-6 sm:py-8">
      <div className="*:size-14 *:rounded-2xl max-sm:hidden">{icon}</div>
      <div className="flex-1 basis-64">
        <h1 className="headline text-3xl sm:text-4xl/9">{tool.name}</h1>
        <p className={`mt-0.5 text-muted ${isBrief ? 'max-sm:hidden' : ''}`}>{tool.summary}</p>
      </div>
      <LocationIndicator tool={prospect} note={destructionOf(prospect)} />
    </div>
  );
}
