import type { ToolProps } from '../tools/toolView';

/** Ties a control to the setting that has the same name as one of the engine's options. */
export function bind<Settings, Key extends keyof Settings & string>(
  { settings, change, faulty }: ToolProps<Settings>,
  key: Key,
) {
  return {
    value: settings[key],
    invalid: faulty === key,
    onChange(value: Settings[Key]) {
      const changed: Partial<Settings> = {};
      changed[key] = value;
      change(changed);
    },
  };
}

/** Choices from their values and from wording that is kept under the same names. */
export function choicesOf<T extends string>(
  wording: Record<T, string | { label: string; hint?: string }>,
) {
  return (Object.keys(wording) as T[]).map((value) => {
    const words: string | { label: string; hint?: string } = wording[value];
    return typeof words === 'string' ? { value, label: words } : { value, ...words };
  });
}
