import type { StateCreator } from 'zustand';
import { takesExtras, typesAt } from '../catalogue/accepts';
import { examine, newInput, type Input } from '../inputs/input';
import { intake } from './intake';
import type { Bench, BenchSetup } from './store';

export interface InputsSlice {
  inputs: readonly Input[];
  /** The last drop, if it held more files than the tool takes, and how many more. */
  surplus: { drop: readonly File[]; leftOut: number } | null;
  /** Appends, or for a one-file tool replaces. */
  add: (files: readonly File[], password?: string) => void;
  remove: (id: number) => void;
  reorder: (inputs: readonly Input[]) => void;
  setPassword: (id: number, password: string) => void;
  /** Tries the file again with its password. */
  unlock: (id: number) => void;
  /** Changes the types that the tool takes, and looks again at the files that it has refused. */
  accept: (types: readonly string[]) => void;
  updateInput: (id: number, change: Partial<Input>) => void;
}

export const inputsSlice =
  ({ tool, view }: BenchSetup): StateCreator<Bench, [], [], InputsSlice> =>
  (set, get) => {
    const previews = new Map<number, AbortController>();

    function close(id: number) {
      previews.get(id)?.abort();
      previews.delete(id);
    }

    function open(input: Input) {
      close(input.id);
      const preview = new AbortController();
      previews.set(input.id, preview);
      const learn = (facts: Partial<Input>) => {
        if (!preview.signal.aborted) get().updateInput(input.id, facts);
      };
      const types = typesAt(get().tool, get().inputs.indexOf(input));
      const exactCount = view.needsExactPageCount ?? false;
      const scans = view.looksForScans ?? false;
      examine(input, { types, exactCount, scans }, preview.signal).then(learn, () => {
        learn({ state: 'refused', failure: { mishap: 'fileUnreadable' } });
      });
    }

    function replace(inputs: readonly Input[], surplus: InputsSlice['surplus'] = null) {
      get().backToSettings();
      const kept = new Set(inputs.map(({ id }) => id));
      for (const id of previews.keys()) if (!kept.has(id)) close(id);
      if (get().inputs.some(({ id }) => !kept.has(id))) get().leaveCopies();
      if (inputs[0]?.id !== get().inputs[0]?.id) get().change(view.ofOneFile ?? {});
      set({ inputs, surplus });
    }

    return {
      inputs: [],
      surplus: null,
      add(files, password = '') {
        const { inputs, run } = get();
        if (files.length === 0 || run.phase === 'running') return;
        const { kept, taken } = intake(tool, run.phase === 'done' ? [] : inputs, files);
        const added = taken.map((file) => newInput(file, password));
        const leftOut = files.length - added.length;
        replace([...kept, ...added], leftOut > 0 ? { drop: files, leftOut } : null);
        added.forEach(open);
      },
      remove(id) {
        const { inputs } = get();
        // Or an attachment would move up and be taken for the document.
        const takesAllAlong = takesExtras(tool) && tool.minFiles === 1 && inputs[0]?.id === id;
        replace(takesAllAlong ? [] : inputs.filter((input) => input.id !== id));
      },
      reorder: (inputs) => replace(inputs),
      // Back to `locked`, so that a second wrong password is announced as the first was.
      setPassword: (id, password) => get().updateInput(id, { password, state: 'locked' }),
      unlock(id) {
        get().backToSettings();
        get()
          .inputs.filter((input) => input.id === id)
          .forEach(open);
      },
      accept(accepts) {
        if (accepts.join() === get().tool.accepts.join()) return;
        set({ tool: { ...tool, accepts } });
        get()
          .inputs.filter(({ state }) => state === 'refused')
          .forEach(open);
      },
      updateInput(id, change) {
        set({
          inputs: get().inputs.map((input) => (input.id === id ? { ...input, ...change } : input)),
        });
      },
    };
  };
