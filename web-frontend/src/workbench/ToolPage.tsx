import { use, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { PageHeading } from '../app/PageHeading';
import type { Tool, ToolSlug } from '../catalogue/catalogue';
import { ToolIcon } from '../catalogue/ToolIcon';
import { warmEngine } from '../engine/runTool';
import { scratch } from '../engine/scratch';
import { canRunEngine } from '../engine/support';
import { NOTHING } from '../server/needs';
import { Unavailable } from '../server/notices';
import { ON_DEVICE, useProspect } from '../server/useProspect';
import { toolEntries } from '../tools/entries';
import { plainView, type AnyToolView } from '../tools/toolView';
import { arrive } from './arrival';
import { InMemoryNotice, UnsupportedNotice } from './browserNotices';
import { DraftNotice } from './DraftNotice';
import { createBench } from './store';
import { ToolAbout } from './ToolAbout';
import { BenchContext, useBenchProspect } from './useWorkbench';
import { Workbench } from './Workbench';

export default function ToolPage({ tool }: { tool: Tool }) {
  if (tool.location === 'server' || canRunEngine()) return <OpenBench tool={tool} />;
  return (
    <>
      <PageHeading icon={<ToolIcon tool={tool} />} tool={tool} prospect={ON_DEVICE} />
      <UnsupportedNotice />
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
  const view = use(viewOf(tool.slug));
  const inMemory = use(scratch()) === null;
  const [bench] = useState(() => createBench({ tool, view }));
  const isEmpty = useStore(bench, ({ inputs }) => inputs.length === 0);
  const isOnDevice = tool.location === 'device';
  // Of the tool itself, whatever its files and settings will be.
  const { obstacle } = useProspect(isOnDevice ? NOTHING : { ...NOTHING, tools: [tool.slug] }, []);

  useEffect(() => {
    if (isOnDevice) warmEngine();
    // Deferred, so that a mount which React undoes at once does not use up the carried files.
    const left = new AbortController();
    const receive = setTimeout(() => void arrive(bench, left.signal));
    return () => {
      clearTimeout(receive);
      left.abort();
      bench.getState().startOver();
    };
  }, [bench, isOnDevice]);

  return (
    <BenchContext value={bench}>
      <Heading tool={tool} isBrief={!isEmpty} />
      {inMemory && isOnDevice && <InMemoryNotice />}
      <DraftNotice />
      {obstacle ? <Unavailable obstacle={obstacle} /> : <Workbench />}
      {isEmpty && !obstacle && <ToolAbout tool={tool} />}
    </BenchContext>
  );
}

function Heading(props: { tool: Tool; isBrief: boolean }) {
  return (
    <PageHeading {...props} icon={<ToolIcon tool={props.tool} />} prospect={useBenchProspect()} />
  );
}
