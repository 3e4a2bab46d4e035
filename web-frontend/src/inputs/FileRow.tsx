import { FileText, Paperclip, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../design/Button';
import { Notice } from '../design/Notice';
import { Thumbnail } from '../preview/Thumbnail';
import { FailureNotice } from '../workbench/FailureNotice';
import { useWorkbench } from '../workbench/useWorkbench';
import { FileFacts } from './FileFacts';
import type { Input } from './input';
import { UnlockForm } from './UnlockForm';

interface FileRowProps {
  input: Input;
  /** A larger cover, for a tool that shows no pages below. */
  prominent?: boolean;
  handle?: ReactNode;
  /** A setting that belongs to this file. */
  children?: ReactNode;
}

export function FileRow({ input, prominent, handle, children }: FileRowProps) {
  const { t } = useTranslation();
  const remove = useWorkbench((bench) => bench.remove);
  const { state, kind, preview, failure } = input;
  const hasPages = kind === 'pdf' || kind === 'picture';
  return (
    <div data-state={state} className="@container grid grid-cols-1 gap-3 card p-3">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-2 @lg:gap-x-3">
        {handle}
        <div className={prominent ? 'w-14 sm:w-24' : 'w-11'}>
          {kind === 'other' && <Paperclip className="mx-auto size-5 text-muted" />}
          {kind === 'document' && (
            <FileText className="mx-auto my-1.5 size-8 text-muted" strokeWidth={1.25} />
          )}
          {hasPages && (
            <Thumbnail preview={preview} page={1} unavailable={state !== 'opening' && !preview} />
          )}
        </div>
        <FileFacts
          file={input.file}
          pageCount={kind === 'picture' && input.pageCount === 1 ? null : input.pageCount}
        />
        {children && <div className="@max-lg:order-last @max-lg:w-full @lg:w-44">{children}</div>}
        <IconButton
          icon={X}
          label={t('files.remove', { name: input.file.name })}
          onClick={() => remove(input.id)}
        />
      </div>
      {(state === 'locked' || state === 'wrongPassword') && <UnlockForm input={input} />}
      {state === 'refused' && failure && <FailureNotice failure={failure} />}
      {state === 'open' && hasPages && !preview && (
        <Notice tone="info">{t('files.noPreview')}</Notice>
      )}
    </div>
  );
}
