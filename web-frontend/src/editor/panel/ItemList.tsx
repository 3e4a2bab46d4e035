import { Trash2, Undo2 } from 'lucide-react';
import { createElement } from 'react';
import { IconButton } from '../../design/Button';
import { Disclosure } from '../../design/Disclosure';
import { LongList } from '../../design/LongList';
import { pageOf, type Item } from '../item';
import { detailOf, kindOf, nameOf } from '../kinds';
import { t } from '../strings';
import { useEditor } from '../useEditor';
import { ProblemMark } from './ItemProblems';

/** The edits, and what else can be selected on the page in view. It is the pages in words. */
export function ItemList() {
  const { items, things, isListed, reading } = useEditor();
  const page = reading.steps.position;
  const others = things.filter((item) => !isListed(item) && pageOf(item) === page);
  return (
    <>
      <section>
        <h2 className="flex justify-between text-sm font-semibold">
          {t('list.edits')}
          <span className="font-medium text-muted tabular-nums">{items.length || ''}</span>
        </h2>
        {items.length > 0 ? (
          <Rows label={t('list.edits')} items={items} />
        ) : (
          <p className="mt-1.5 text-sm text-muted">{t('list.none')}</p>
        )}
      </section>
      {others.length > 0 && (
        <Disclosure label={t('list.existing', { page })} note={String(others.length)}>
          <Rows label={t('list.existing', { page })} items={others} />
        </Disclosure>
      )}
    </>
  );
}

function Rows({ label, items }: { label: string; items: readonly Item[] }) {
  const { selected, select, reveal, reading, discard, isListed, announce } = useEditor();

  function show(item: Item | undefined) {
    if (!item) return;
    select(item);
    reveal(item);
  }

  return (
    <LongList
      label={label}
      count={items.length}
      current={items.findIndex((item) => item === selected)}
      onCurrent={(index) => show(items[index])}
      className="-mx-5 mt-2 max-h-72 border-t"
    >
      {(index, tabIndex) => {
        const item = items[index];
        if (!item) return null;
        const [name, page] = [nameOf(item), pageOf(item)];
        return (
          <>
            <button
              type="button"
              tabIndex={tabIndex}
              onClick={() => {
                show(item);
                reading.comeIntoView();
                reading.focus();
              }}
              className="flex min-h-11 min-w-0 flex-1 items-center gap-2.5 py-1.5 pr-2 pl-5 text-left text-sm"
            >
              {createElement(kindOf(item).icon(item), { className: 'size-4 shrink-0 text-muted' })}
              <span className="min-w-0 flex-1">
                <span className="block truncate font-medium">{name}</span>
                <span dir="auto" translate="no" className="block truncate text-xs text-muted">
                  {detailOf(item)?.slice(0, 200)}
                </span>
              </span>
              <ProblemMark item={item} />
              {page && <span className="text-xs text-muted">{t('list.page', { page })}</span>}
            </button>
            {isListed(item) && (
              <IconButton
                icon={item.origin ? Undo2 : Trash2}
                label={t(item.origin ? 'list.revert' : 'list.remove', { name })}
                tabIndex={tabIndex}
                // Or the row would be selected first, and the list move from under the pointer.
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => {
                  discard(item.key);
                  announce(t('said.removed', { name }));
                  reading.focus();
                }}
                className="mr-2 self-center"
              />
            )}
          </>
        );
      }}
    </LongList>
  );
}
