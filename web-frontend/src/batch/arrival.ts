import { changed, newStep, stepTools, type Step } from '../pipeline/step';
import { takeForBatch } from '../workbench/carry';
import { useBatch } from './store';

/** Takes up what another page has left for this one, in place of the batch before. */
export async function arrive(): Promise<void> {
  const parcel = takeForBatch();
  if (!parcel) return;
  const { startOver, choose, group, add } = useBatch.getState();
  startOver();
  const sources = parcel.inputs.map(({ file, password }) => ({ file, password, folder: '' }));
  add({ sources, unreadable: [] }, 'steps' in parcel);
  if ('steps' in parcel) {
    choose('', parcel.steps);
    group(false);
  } else {
    choose(parcel.slug, await stepsFor(parcel.slug, parcel.settings).catch(() => []));
  }
}

/** `settings` are those of the tool's own page, and count only where its step shows the same. */
export async function stepsFor(slug: string, settings: object = {}): Promise<Step[]> {
  const tool = stepTools.find((each) => each.slug === slug);
  if (!tool) return [];
  const step = await newStep(tool);
  return [step.view.asStep ? changed(step, { ...settings, ...step.view.ofOneFile }) : step];
}
