import { Check, X } from 'lucide-react';
import { createElement } from 'react';
import { Button, IconButton } from '../../../design/Button';
import { LongList } from '../../../design/LongList';
import { Notice } from '../../../design/Notice';
import { onSheet, placeOn, type Sheet } from '../../../viewer/sheet';
import { FailureNotice } from '../../../workbench/FailureNotice';
import { t } from '../../signature/strings';
import { useEditor } from '../../useEditor';
import { useForm } from '../useForm';
import type { NewField } from './names';
import { KINDS } from './tools';
import { useProposals } from './useProposals';

export function ProposalList() {
  const { reading } = useEditor();
  const { found, busy, open, current, setCurrent, accept, remove, ...search } = useProposals();
  const failure = useForm().failure ?? search.failure;
  if (failure) return <FailureNotice failure={failure} />;
  if (found?.length === 0) return <Notice tone="info">{t('fields.nothingFound')}</Notice>;
  if (!found) {
    return (
      <p aria-busy={busy} className="text-sm text-muted">
        {t(busy ? 'fields.finding' : 'fields.findHint')}
      </p>
    );
  }
  if (open.length === 0) return null;

  function show(one: NewField | undefined) {
    setCurrent(one);
    if (one) void reading.reveal(one);
  }

  /** The rows move up under the focus, so the same key settles the next one. */
  function settle(verdict: typeof accept, from: number, to: number) {
    verdict(open.slice(from, to));
    show(open[to] ?? open[from - 1]);
    if (to === open.length) reading.focus();
  }

  return (
    <section>
      <h2 className="flex justify-between text-sm font-semibold">
        {t('fields.proposals')}
        <span className="font-medium text-muted tabular-nums">{open.length}</span>
      </h2>
      <div className="mt-2 grid grid-cols-2 gap-2">
        <Button variant="primary" icon={Check} onClick={() => settle(accept, 0, open.length)}>
          {t('fields.acceptAll')}
        </Button>
        <Button icon={X} onClick={() => settle(remove, 0, open.length)}>
          {t('fields.removeAll')}
        </Button>
      </div>
      <LongList
        label={t('fields.proposals')}
        count={open.length}
        current={current ? open.indexOf(current) : -1}
        onCurrent={(index) => show(open[index])}
        className="-mx-5 mt-3 max-h-64 border-t"
      >
        {(index, tabIndex) => {
          const one = open[index];
          if (!one) return null;
          const { name, kind, page } = one;
          return (
            <div className="flex min-w-0 flex-1 items-center pr-2">
              <button
                type="button"
                tabIndex={tabIndex}
                onClick={() => {
                  show(one);
                  reading.comeIntoView();
                }}
                className="flex min-h-11 min-w-0 flex-1 items-center gap-2.5 py-1.5 pl-5 text-left text-sm"
              >
                {createElement(KINDS[kind].icon, { className: 'size-4 shrink-0 text-muted' })}
                <span className="min-w-0 *:block *:truncate">
                  <span dir="auto" translate="no" className="font-medium">
                    {name}
                  </span>
                  <span className="text-xs text-muted">
                    {t('fields.kindOnPage', { kind: t(`fields.kinds.${kind}`), page })}
                  </span>
                </span>
              </button>
              <IconButton
                icon={Check}
                label={t('fields.accept', { name })}
                tabIndex={tabIndex}
                onClick={() => settle(accept, index, index + 1)}
              />
              <IconButton
                icon={X}
                label={t('fields.remove', { name })}
                tabIndex={tabIndex}
                onClick={() => settle(remove, index, index + 1)}
              />
            </div>
          );
        }}
      </LongList>
    </section>
  );
}

/** The proposals on one page, for the pointer. The list is the same for the keyboard. */
export function ProposalBoxes({ sheet }: { sheet: Sheet }) {
  const { open, current, setCurrent, accept, remove } = useProposals();
  return open.map((one, index) => {
    if (one.page !== sheet.page) return null;
    const isCurrent = one === current;
    return (
      <div
        key={index}
        aria-hidden
        data-proposal
        title={one.name}
        onClick={() => setCurrent(one)}
        style={placeOn(sheet, onSheet(sheet, one))}
        className={`pointer-events-auto absolute cursor-pointer outline-mark ${isCurrent ? 'z-10 bg-mark/20 outline-2' : 'bg-mark/8 outline outline-dashed hover:bg-mark/20'}`}
      >
        {isCurrent && (
          <div
            onClick={(event) => event.stopPropagation()}
            className="absolute top-full left-1/2 mt-1.5 flex -translate-x-1/2 rounded-control border bg-surface shadow-raised"
          >
            <IconButton
              icon={Check}
              label={t('fields.accept', { name: one.name })}
              tabIndex={-1}
              onClick={() => accept([one])}
            />
            <IconButton
              icon={X}
              label={t('fields.remove', { name: one.name })}
              tabIndex={-1}
              onClick={() => remove([one])}
            />
          </div>
        )}
      </div>
    );
  });
}
