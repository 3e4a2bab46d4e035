import { useState } from 'react';
import { Button } from '../../design/Button';
import { secretField } from '../../design/secret';
import { TextField } from '../../design/TextField';
import { useLive } from '../../live/useLive';
import { FailureNotice } from '../../workbench/FailureNotice';
import { listingsOf } from '../state/useExisting';
import { t } from '../strings';
import { useEditor } from '../useEditor';
import { patternOf, replaced, type Replacement } from './places';
import type { Finder } from './useFinder';

export function Replace({ finder: { places, at, query, step } }: { finder: Finder }) {
  const { input, mode, record } = useEditor();
  const [replace, setReplace] = useState('');
  const [order, setOrder] = useState<Replacement & { turn: number }>();

  const outcome = useLive(
    order ? String(order.turn) : null,
    async (signal) => {
      if (!order) return undefined;
      const wanted = order.only ? [order.only] : order.places;
      const pages = new Set(wanted.flatMap(({ page, item }) => (item ? [] : page)));
      const listings = await listingsOf(input, [...pages], signal);
      const paragraphs = listings.flatMap((listing) => mode.existing?.(listing) ?? []);
      let count = 0;
      record((items) => {
        const after = replaced(items, paragraphs, order);
        count = after.count;
        return after.items;
      });
      // What is still a match after one replacement is passed over, or it would be met for ever.
      if (order.only && (count === 0 || patternOf(order.query).test(order.replace))) step(1);
      return { count, left: Math.max(wanted.length - count, 0) };
    },
    0,
  );

  const can = places.length > 0 && !outcome.busy;
  const start = (only?: Replacement['only']) => {
    if (can) setOrder({ query, replace, places, only, turn: (order?.turn ?? 0) + 1 });
  };
  const { count = 0, left = 0 } = outcome.value ?? {};
  return (
    <form
      aria-busy={outcome.busy}
      onSubmit={(event) => {
        event.preventDefault();
        start(places[at]);
      }}
      className="flex flex-wrap items-center gap-1.5"
    >
      <TextField
        {...secretField}
        label={t('search.replaceWith')}
        hideLabel
        placeholder={t('search.replaceWith')}
        value={replace}
        onChange={setReplace}
        className="basis-full sm:basis-64 *:[input]:h-9"
      />
      <Button type="submit" aria-disabled={!can} className="aria-disabled:opacity-45">
        {t('search.replace')}
      </Button>
      <Button aria-disabled={!can} onClick={() => start()} className="aria-disabled:opacity-45">
        {t('search.replaceAll', { count: places.length })}
      </Button>
      <p role="status" className="px-1 text-xs text-muted">
        {outcome.value && order?.query === query && (
          <>
            {t('search.didReplace', { count })}{' '}
            {left > 0 && <span className="text-caution">{t('search.left', { count: left })}</span>}
          </>
        )}
      </p>
      {outcome.failure && <FailureNotice failure={outcome.failure} />}
    </form>
  );
}
