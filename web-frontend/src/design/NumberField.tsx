import { useState, type ComponentProps } from 'react';
import { TextField } from './TextField';

export interface NumberFieldProps extends Omit<
  ComponentProps<typeof TextField>,
  'value' | 'onChange'
> {
  value: number;
  onChange: (value: number) => void;
}

/** What is half typed stays in the field; only a number goes out. Leaving shows what holds. */
export function NumberField({ value, onChange, ...field }: NumberFieldProps) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <TextField
      type="number"
      {...field}
      value={typed ?? value}
      onChange={(text) => {
        setTyped(text);
        if (text !== '') onChange(Number(text));
      }}
      onBlur={() => setTyped(null)}
    />
  );
}
