import { useId } from 'react';

interface SliderProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step: number;
  /** The value in words, with its unit. */
  reading: string;
  onChange: (value: number) => void;
}

export function Slider({ label, reading, onChange, value, min, max, step }: SliderProps) {
  const id = useId();
  return (
    <div>
      <div className="flex justify-between text-sm">
        <label htmlFor={id} className="font-semibold">
          {label}
        </label>
        <span aria-hidden className="text-muted tabular-nums">
          {reading}
        </span>
      </div>
      <input
        id={id}
        type="range"
        {...{ value, min, max, step }}
        aria-valuetext={reading}
        onChange={({ target }) => onChange(target.valueAsNumber)}
        className="mt-1 block h-6 w-full cursor-pointer accent-accent"
      />
    </div>
  );
}
