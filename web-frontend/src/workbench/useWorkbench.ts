import { createContext, use } from 'react';
import { useStore, type StoreApi } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { useProspect, type Prospect } from '../server/useProspect';
import { filesGiven, needsOfBench } from './call';
import type { Bench } from './store';

export const BenchContext = createContext<StoreApi<Bench> | null>(null);

export function useWorkbench<T>(select: (bench: Bench) => T): T {
  const store = use(BenchContext);
  if (!store) throw new Error('useWorkbench is for components inside a ToolPage');
  return useStore(store, select);
}

export function useBenchProspect(): Prospect {
  const setup = useWorkbench(
    useShallow(({ tool, view, settings, inputs }) => ({ tool, view, settings, inputs })),
  );
  const files = filesGiven(setup).map(({ file }) => file);
  return useProspect(needsOfBench(setup), files);
}
