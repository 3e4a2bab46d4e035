import { jsonOf, runAside, type KeyedFile } from '../../live/runAside';
import type { Form } from './form';

/** For a dynamic XFA form this rejects with the engine's refusal to fill it, which says what to do. */
export async function readForm(file: KeyedFile, signal: AbortSignal): Promise<Form> {
  const form = await jsonOf<Form>(await runAside('form-data', [file], {}, signal));
  if (form.xfa === 'dynamic') await runAside('fill-form', [file], { values: {} }, signal);
  return form;
}
