import { createStore } from 'zustand';
import type { Tool } from '../catalogue/catalogue';
import type { AnyToolView } from '../tools/toolView';
import { inputsSlice, type InputsSlice } from './inputsSlice';
import { runSlice, type RunSlice } from './runSlice';
import { serverSlice, type ServerSlice } from './serverSlice';

export interface BenchSetup {
  tool: Tool;
  view: AnyToolView;
}

/** Everything on one tool's page. A run changes neither the files nor the settings. */
export interface Bench extends BenchSetup, InputsSlice, RunSlice, ServerSlice {
  settings: object;
  change: (settings: object) => void;
  /** The option that the engine refuses in the live preview. */
  doubted: string | null;
  doubt: (option: string | null) => void;
  /** What the user should know of the draft: that it was brought back, or cannot be stored. */
  draft: 'restored' | 'unkept' | null;
  startOver: () => void;
}

export function createBench(setup: BenchSetup) {
  return createStore<Bench>((set, get, store) => ({
    ...setup,
    ...inputsSlice(setup)(set, get, store),
    ...runSlice(setup)(set, get, store),
    ...serverSlice(set, get, store),
    settings: setup.view.initial,
    change(settings) {
      get().backToSettings();
      const next = { ...get().settings, ...settings };
      set({ settings: next });
      const others = setup.view.alsoAccepts?.(next);
      if (others) get().accept([...new Set([...setup.tool.accepts, ...others])]);
    },
    doubted: null,
    doubt: (doubted) => set({ doubted }),
    draft: null,
    startOver() {
      get().reorder([]);
      if (!setup.view.outlastsFiles) set({ settings: setup.view.initial });
    },
  }));
}
