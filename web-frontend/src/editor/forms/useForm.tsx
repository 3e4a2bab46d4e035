import { createContext, use, useState, type ReactNode } from 'react';
import { useLive, type Live } from '../../live/useLive';
import type { ModeId } from '../plugin';
import { useEditor } from '../useEditor';
import type { Form } from './form';
import { readForm } from './readForm';

const NEEDED_IN: readonly ModeId[] = ['fill', 'sign', 'fields'];

const FormContext = createContext<Live<Form>>({ busy: false });

/** The fields that the file has. */
export const useForm = () => use(FormContext);

/** Reads the form once, when a mode first needs it. */
export function FormProvider({ children }: { children: ReactNode }) {
  const { input, mode } = useEditor();
  const [isNeeded, setNeeded] = useState(false);
  if (!isNeeded && NEEDED_IN.includes(mode.id)) setNeeded(true);

  const form = useLive(isNeeded ? 'form' : null, (signal) => readForm(input, signal), 0);
  return <FormContext value={form}>{children}</FormContext>;
}
