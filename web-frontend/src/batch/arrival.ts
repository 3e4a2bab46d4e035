import { newStep, stepTools, type Step } from '../pipeline/step';
import { takeForBatch } from '../workbench/carry';
import { isBusy } from './runSlice';
import { useBatch } from './store';
import { t } from './strings';

/** Takes up what another page has left for this one, in place of the batch before. */
export async function arrive(): Promise<void> {
  const parcel = takeForBatch();
  if (!parcel || (isBusy(useBatch.getState()) && !confirm(t('run.abandon')))) return;
  const { startOver, choose, group, add } = useBatch.getState();
  startOver();
  const sources = parcel.inputs.map(({ file, password }) => ({ file, password, folder: '' }));
  add({ sources, unreadable: [] }, 'steps' in parcel);
  if ('steps' in parcel) {
    choose('', parcel.steps);
    group(false);
  } else {
    choose(parcel.slug, await stepsFor(parcel.slug, parcel).catch(() => []));
  }
}

/** As they were left on the tool's own page, if that is where the user comes from. */
export async function stepsFor(
  slug: string,
  left: { settings?: object; options?: object } = {},
): Promise<Step[]> {
  const tool = stepTools.find((each) => each.slug === slug);
  if (!tool) return [];
  const step = await newStep(tool);
  const { asStep, ofOneFile } = step.view;
  const given = asStep ? { ...left.settings, ...ofOneFile } : left.options;
  return [{ ...step, settings: { ...step.settings, ...given } }];
}
