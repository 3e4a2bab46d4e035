import { CaseSensitive, ChevronDown, ChevronUp, WholeWord, X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { IconButton } from '../../design/Button';
import { secretField } from '../../design/secret';
import { TextField } from '../../design/TextField';
import { pressable, StepButton } from '../../viewer/controls';
import { FailureNotice } from '../../workbench/FailureNotice';

import { t } from '../strings';
import { useEditor } from '../useEditor';
import { Replace } from './Replace';
import type { Finder } from './useFinder';

const OPTIONS = [
  { name: 'matchCase', icon: CaseSensitive },
  { name: 'wholeWord', icon: WholeWord },
] as const;

export function SearchBar({ finder }: { finder: Finder }) {
  const { mode, reading } = useEditor();
  const { query, setQuery, search, places, at, step, calls } = finder;
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, [calls]);

  function close() {
    finder.close();
    reading.focus();
  }

  const can = places.length > 0;
  const count = can ? t('search.count', { at: at + 1, total: places.length }) : t('search.none');
  const unseen = Object.values({ ...search.value?.notSearched }).flat();
  return (
    <div
      role="search"
      aria-busy={search.busy}
      onKeyDown={({ key }) => key === 'Escape' && close()}
      className="space-y-1.5 border-b bg-surface p-1.5"
    >
      <div className="flex flex-wrap items-center gap-x-0.5">
        <TextField
          ref={field}
          {...secretField}
          label={t('search.find')}
          hideLabel
          placeholder={t('search.find')}
          enterKeyHint="search"
          value={query.find}
          onChange={(find) => setQuery({ ...query, find })}
          onKeyDown={({ key, shiftKey }) => key === 'Enter' && step(shiftKey ? -1 : 1)}
          className="mr-1 basis-full sm:basis-64 *:[input]:h-9"
        />
        {OPTIONS.map(({ name, icon }) => (
          <IconButton
            key={name}
            icon={icon}
            label={t(`search.${name}`)}
            aria-pressed={query[name]}
            onClick={() => setQuery({ ...query, [name]: !query[name] })}
            className={pressable}
          />
        ))}
        <StepButton
          icon={ChevronUp}
          label={t('search.previous')}
          can={can}
          onClick={() => step(-1)}
        />
        <StepButton icon={ChevronDown} label={t('search.next')} can={can} onClick={() => step(1)} />
        <p className="mr-auto px-1.5 text-xs text-muted tabular-nums">
          {search.busy ? t('search.busy') : search.value && count}
        </p>
        <IconButton icon={X} label={t('search.close')} onClick={close} />
      </div>
      {mode.id === 'edit' && <Replace finder={finder} />}
      {unseen.length > 0 && (
        <p className="px-1.5 text-xs text-muted">{t('search.unseen', { count: unseen.length })}</p>
      )}
      {search.failure && <FailureNotice failure={search.failure} />}
    </div>
  );
}
