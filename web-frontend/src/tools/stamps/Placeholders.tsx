import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const NAMES = ['page', 'pages', 'date', 'filename'] as const;

/** Fields that take a format, and buttons that put a placeholder where the caret last was. */
export function Placeholders({ children }: { children: ReactNode }) {
  const { t } = useTranslation();
  const fields = useRef<HTMLDivElement>(null);
  const lastUsed = useRef<HTMLInputElement>(null);

  function insert(placeholder: string) {
    const field = lastUsed.current ?? fields.current?.querySelector('input');
    if (!field) return;
    if (!lastUsed.current) field.selectionStart = field.value.length;
    field.focus();
    field.setRangeText(placeholder, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
    field.dispatchEvent(new Event('input', { bubbles: true }));
  }

  return (
    <div>
      <div
        ref={fields}
        onFocus={({ target }) => {
          if (target instanceof HTMLInputElement) lastUsed.current = target;
        }}
        className="space-y-4"
      >
        {children}
      </div>
      <div role="group" aria-label={t('stamps.insert')} className="mt-2 flex flex-wrap gap-1">
        {NAMES.map((name) => (
          <button
            key={name}
            type="button"
            onClick={() => insert(`{${name}}`)}
            className="min-h-7 rounded-full bg-accent-soft px-2 text-xs font-semibold text-accent hover:text-accent-strong"
          >
            {t(`stamps.placeholders.${name}`)}
          </button>
        ))}
      </div>
    </div>
  );
}
