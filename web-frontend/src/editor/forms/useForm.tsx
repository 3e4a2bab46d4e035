import { createContext, use, useState, type ReactNode } from 'react';
import { jsonOf, runAside } from '../../live/runAside';
import { useLive, type Live } from '../../live/useLive';
import type { ModeId } from '../plugin';
import { useEditor } from '../useEditor';
import type { Form } from './form';

const NEEDED_IN: readonly ModeId[] = ['fill', 'sign', 'fields'];

const FormContext = createContext<Live<Form>>({ busy: false });

/** The fields that the file has. */
export const useForm = () => use(FormContext);

/** Reads the form once, when a mode first needs it. */
export function FormProvider({ children }: { children: ReactNode }) {
  const { input, mode } = useEditor();
  const [isNeeded, setNeeded] = useState(false);
  if (!isNeeded && NEEDED_IN.includes(mode.id)) setNeeded(true);

  async function read(signal: AbortSignal) {
    const form = await jsonOf<Form>(await runAside('form-data', [input], {}, signal));
    // The engine refuses to fill such a form, and its refusal says what to do.
    if (form.xfa === 'dynamic') await runAside('fill-form', [input], { values: {} }, signal);
    return form;
  }

  return <FormContext value={useLive(isNeeded ? 'form' : null, read, 0)}>{children}</FormContext>;
}
