import type { ComponentProps } from 'react';
import { buttonClass } from './Button';

interface FileButtonProps extends Pick<ComponentProps<'input'>, 'accept' | 'multiple'> {
  label: string;
  onFiles: (files: File[]) => void;
}

export function FileButton({ label, onFiles, ...input }: FileButtonProps) {
  return (
    <label
      className={`${buttonClass({})} relative cursor-pointer outline-offset-2 outline-accent has-focus-visible:outline-2`}
    >
      {label}
      <input
        type="file"
        {...input}
        className="sr-only"
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = ''; // Or the same file, once mended, could not be chosen again.
        }}
      />
    </label>
  );
}
