import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../design/Button';
import { Notice } from '../../design/Notice';
import { TextField } from '../../design/TextField';
import { FailureNotice } from '../../workbench/FailureNotice';
import { paramOf } from '../../engine/errors';
import { t } from '../strings';
import { useAction } from '../useRemote';

type Field = Omit<ComponentProps<typeof TextField>, 'name'>;

const LEAST_PASSWORD_LENGTH = 12;

/** The fields that many forms have. */
export const common = {
  email: (): Field => ({ label: t('fields.email'), type: 'email', autoComplete: 'username' }),
  password: (): Field => ({
    label: t('fields.password'),
    type: 'password',
    autoComplete: 'current-password',
  }),
  newPassword: (label: string = t('fields.password')): Field => ({
    label,
    type: 'password',
    autoComplete: 'new-password',
    minLength: LEAST_PASSWORD_LENGTH,
    hint: t('fields.passwordHint', { length: LEAST_PASSWORD_LENGTH }),
  }),
  code: (): Field => ({ label: t('fields.code'), autoComplete: 'one-time-code', autoFocus: true }),
};

export interface FormProps<Name extends string> {
  /** By the names that the route takes. Each is required unless it says otherwise. */
  fields?: Partial<Record<Name, Field>>;
  submit: string;
  onSubmit: (values: Partial<Record<Name, string>>) => Promise<unknown>;
  /** Said once it has worked. */
  done?: string;
  /** Fields and button in one row. */
  isInline?: boolean;
  children?: ReactNode;
}

export function Form<Name extends string>({ fields = {}, isInline, ...props }: FormProps<Name>) {
  const { phase, failure, run } = useAction();
  const entries = Object.entries(fields as Record<string, Field>);
  return (
    <form
      className={`gap-4 text-left ${isInline ? 'flex flex-wrap items-end' : 'grid grid-cols-1'}`}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        const values = Object.fromEntries(entries.map(([name]) => [name, data.get(name)]));
        void run(() => props.onSubmit(values as Partial<Record<Name, string>>));
      }}
    >
      {entries.map(([name, field]) => (
        <TextField
          key={name}
          name={name}
          required
          className={isInline ? 'max-w-sm flex-1 basis-48' : ''}
          invalid={failure && paramOf(failure) === name}
          {...field}
        />
      ))}
      {props.children}
      <Button
        type="submit"
        variant={isInline ? 'secondary' : 'primary'}
        size={isInline ? 'small' : 'large'}
        aria-disabled={phase === 'busy' || undefined}
        className="min-h-10 aria-disabled:cursor-progress"
      >
        {props.submit}
      </Button>
      {failure && (
        <div className="w-full">
          <FailureNotice failure={failure} />
        </div>
      )}
      {phase === 'done' && props.done && (
        <Notice tone="success" role="status" className="w-full">
          {props.done}
        </Notice>
      )}
    </form>
  );
}
