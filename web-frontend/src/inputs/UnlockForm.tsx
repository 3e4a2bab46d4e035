import { LockKeyhole } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from '../design/Button';
import { Notice } from '../design/Notice';
import { passwordField } from '../design/secret';
import { TextField } from '../design/TextField';
import { useBenchProspect, useWorkbench } from '../workbench/useWorkbench';
import type { Input } from './input';

export function UnlockForm({ input }: { input: Input }) {
  const { t } = useTranslation();
  const setPassword = useWorkbench((bench) => bench.setPassword);
  const unlock = useWorkbench((bench) => bench.unlock);
  const { location } = useBenchProspect();
  const wrong = input.state === 'wrongPassword';
  return (
    <Notice tone={wrong ? 'error' : 'warning'} icon={LockKeyhole} role={undefined}>
      <p role="alert">{wrong ? t('files.wrongPassword') : t(`files.locked.${location}`)}</p>
      <form
        className="mt-2.5 flex max-w-sm gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          unlock(input.id);
        }}
      >
        <TextField
          label={t('files.passwordFor', { name: input.file.name })}
          hideLabel
          {...passwordField}
          type="password"
          placeholder={t('files.password')}
          invalid={wrong}
          value={input.password}
          onChange={(password) => setPassword(input.id, password)}
          className="min-w-0 flex-1"
        />
        <Button type="submit">{t('files.unlock')}</Button>
      </form>
    </Notice>
  );
}
