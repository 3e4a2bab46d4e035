import { use, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { usePageTitle } from '../app/usePageTitle';
import type { Tool, ToolSlug } from '../catalogue/catalogue';
import { LocationIndicator } from '../catalogue/LocationIndicator';
import { ToolIcon } from '../catalogue/ToolIcon';
import { Notice } from '../design/Notice';
import { MEMORY_LIMIT_BYTES } from '../engine/destinations';
import { warmEngine } from '../engine/runTool';
import { scratch } from '../engine/scratch';
import { canRunEngine } from '../engine/support';
import { toolEntries } from '../tools/entries';
import { plainView, type AnyToolView } from '../tools/toolView';
import { arrive } from './arrival';
import { DraftNotice } from './DraftNotice';
import { createBench } from './store';
import { BenchContext } from './useWorkbench';
import { Workbench } from './Workbench';

export default function ToolPage({ tool }: { tool: Tool }) {
  const { t } = useTranslation();
  usePageTitle(tool.name);
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-3 py-6 sm:py-8">
        <ToolIcon tool={tool} className="max-sm:hidden sm:size-14 sm:rounded-2xl" />
        <div className="flex-1 basis-64">
          <h1 className="headline text-3xl sm:text-4xl/9">{tool.name}</h1>
          <p className="mt-0.5 text-muted">{tool.summary}</p>
        </div>
        <LocationIndicator tool={tool} />
      </div>
      {canRunEngine() ? (
        <OpenBench tool={tool} />
      ) : (
        <Notice tone="error" heading={t('browser.unsupportedTitle')}>
          {t('browser.unsupported')}
        </Notice>
      )}
    </>
  );
}

const views = new Map<ToolSlug, Promise<AnyToolView>>();

/** `use` needs the same promise on every render. */
function viewOf(slug: ToolSlug): Promise<AnyToolView> {
  const { view } = toolEntries[slug];
  const loading =
    views.get(slug) ?? view?.().then((module) => module.default) ?? Promise.resolve(plainView);
  views.set(slug, loading);
  return loading;
}

function OpenBench({ tool }: { tool: Tool }) {
  const { t } = useTranslation();
  const view = use(viewOf(tool.slug));
  const inMemory = use(scratch()) === null;
  const [bench] = useState(() => createBench({ tool, view }));

  useEffect(() => {
    warmEngine();
    // Deferred, so that a mount which React undoes at once does not use up the carried files.
    const left = new AbortController();
    const receive = setTimeout(() => void arrive(bench, left.signal));
    return () => {
      clearTimeout(receive);
      left.abort();
      bench.getState().startOver();
    };
  }, [bench]);

  return (
    <BenchContext value={bench}>
      {inMemory && (
        <Notice tone="info" className="mb-4">
          {t('browser.inMemory', { limit: MEMORY_LIMIT_BYTES })}
        </Notice>
      )}
      <DraftNotice />
      <Workbench />
    </BenchContext>
  );
}
