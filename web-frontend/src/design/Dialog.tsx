import { t } from 'i18next';
import { X } from 'lucide-react';
import { useCallback, useId, type ReactNode } from 'react';
import { IconButton } from './Button';

/** Modal for as long as it is rendered. */
export function Dialog(props: {
  title: string;
  isWide?: boolean;
  onClose: () => void;
  children: ReactNode;
}) {
  const titleId = useId();
  const open = useCallback((element: HTMLDialogElement | null) => {
    if (element?.open === false) element.showModal();
  }, []);
  return (
    <dialog
      ref={open}
      aria-labelledby={titleId}
      // React has one that is opened from this one tell it too.
      onClose={({ target, currentTarget }) => target === currentTarget && props.onClose()}
      // The page's shortcuts are not meant while this is open.
      onKeyDown={(event) => event.stopPropagation()}
      className={`m-auto max-w-[calc(100vw-2rem)] card p-6 text-left text-base font-normal whitespace-normal text-ink backdrop:bg-blackout/50 ${props.isWide ? 'w-3xl' : 'w-md'}`}
    >
      <h2 id={titleId} className="mb-4 pr-8 headline text-2xl wrap-anywhere">
        {props.title}
      </h2>
      {props.children}
      <IconButton
        icon={X}
        label={t('app.close')}
        className="absolute top-4 right-4"
        onClick={(event) => event.currentTarget.closest('dialog')?.close()}
      />
    </dialog>
  );
}
