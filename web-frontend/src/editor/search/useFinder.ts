import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { byPage } from '../../viewer/byPage';

import { useMatches } from '../../viewer/search/useMatches';
import { t } from '../strings';
import { useEditor } from '../useEditor';
import { marksOf, placesAfter, type Place } from './places';

export type Finder = ReturnType<typeof useFinder>;

/** What is sought, where it stands, and which of those places is in view. */
export function useFinder() {
  const { input, items, reading, announce } = useEditor();
  /** Counts the requests to open it, each of which goes to the field. */
  const [calls, setCalls] = useState(0);
  const [query, setQuery] = useState({ find: '', matchCase: false, wholeWord: false });
  const [visited, visit] = useState<{ of: object; at: number }>();
  const { find, matchCase, wholeWord } = query;

  const isSought = calls > 0 && find.trim() !== '';
  const search = useMatches(
    input,
    isSought ? { terms: [find.trim()], matchCase, wholeWord } : null,
  );
  const found = search.value;
  const places = useMemo(
    () => (found ? placesAfter(items, found.matches, query) : []),
    [found, items, query],
  );
  const at = Math.min(visited?.of === found ? (visited?.at ?? 0) : 0, places.length - 1);

  function go(index: number) {
    const [first] = places[index]?.boxes ?? [];
    if (!found || !first) return;
    visit({ of: found, at: index });
    void reading.reveal(first);
    announce(t('search.said', { at: index + 1, total: places.length, page: first.page }));
  }

  const start = useEffectEvent(() => {
    if (places.length === 0) announce(t('search.none'));
    const isAhead = ({ page }: Place) => page >= reading.steps.position;
    go(Math.max(places.findIndex(isAhead), 0));
  });
  useEffect(() => {
    const timer = found && setTimeout(start);
    return () => clearTimeout(timer);
  }, [found]);

  // A replacement puts the next match in the place of the last.
  const showCurrent = useEffectEvent(() => {
    const [first] = places[at]?.boxes ?? [];
    if (first && document.activeElement?.closest('[role=search]')) void reading.reveal(first);
  });
  useEffect(() => {
    showCurrent();
  }, [items]);

  useEffect(() => {
    // The browser's own search cannot see into the pages.
    const onKeyDown = (event: KeyboardEvent) => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'f') return;
      event.preventDefault();
      setCalls((count) => count + 1);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  return {
    calls,
    isOpen: calls > 0,
    open: () => setCalls(calls + 1),
    close: () => setCalls(0),
    query,
    setQuery,
    search,
    places,
    at,
    step: (way: 1 | -1) => go((at + way + places.length) % places.length),
    on: useMemo(() => byPage(marksOf(places, at)), [places, at]),
  };
}
