import { useCallback, useEffect, useState } from 'react';
import { shelf } from '../local/shelf';
import { secretsIn, stepsOf } from './exchange';
import { jsonOf, pipelineOf, stillWithheld, type PipelineJson, type Step } from './step';

/** What is stored. It holds the API's options, which every later release must go on taking. */
export interface Preset {
  id: string;
  name: string;
  pipeline: PipelineJson;
  /** For each step, the options that were left out for being secret. */
  withheld: string[][];
}

const presets = shelf<Preset>('presets', 'device');

type Contents = Omit<Preset, 'id' | 'name'>;

export function contentsOf(steps: readonly Step[], withSecrets: boolean): Contents {
  const whole = pipelineOf(steps);
  const withheld = steps.map((step) => [
    ...stillWithheld(step),
    ...(withSecrets ? [] : secretsIn(jsonOf(step))),
  ]);
  const kept = whole.steps.map((step, at) => {
    const options = Object.entries(step.options).filter(([name]) => !withheld[at]?.includes(name));
    return { ...step, options: Object.fromEntries(options) };
  });
  return { pipeline: { ...whole, steps: kept }, withheld };
}

export async function stepsOfPreset({ pipeline, withheld }: Contents): Promise<Step[]> {
  return (await stepsOf(pipeline)).map((step, at) => ({ ...step, withheld: withheld[at] ?? [] }));
}

async function listed(): Promise<Preset[]> {
  const all = (await presets.list()).map(({ value }) => value);
  return all.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

export function usePresets() {
  const [all, setAll] = useState<Preset[]>([]);
  const refresh = useCallback(() => listed().then(setAll), []);
  useEffect(() => void refresh(), [refresh]);
  return {
    all,
    /** False where this browser stores nothing. */
    put: (preset: Preset) => presets.put(preset.id, preset).finally(refresh),
    remove: ({ id }: Preset) => presets.delete(id).finally(refresh),
  };
}
