import { createContext, use, useEffect, useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { recorded, redone, undone, type History } from '../../controls/history';
import { useAnnouncer } from '../../design/Announcer';
import { warmRedaction } from '../../engine/runTool';
import type { Region } from '../../viewer/geometry';
import type { Match } from '../../viewer/search/matches';
import type { ToolProps } from '../toolView';
import { notSparing, sparedBy, sparing } from './matches';
import { queryOf, type Mark, type Plan, type RedactSettings } from './plan';
import { useSearch } from './useSearch';

const NO_MATCHES: readonly Match[] = [];

/** A request to the pages to show a place. */
interface Sought {
  region: Region;
  /** On a phone the pages are out of sight of the list: `look` scrolls to them. `enter` focuses them. */
  then?: 'look' | 'enter';
}

/** The marks and the matches, which of them is current, and all that can be done to them. */
function useNewDesk(props: ToolProps<RedactSettings>, announce: (text: string) => void) {
  const { t } = useTranslation();
  const { inputs, settings, change } = props;
  const { marks, spared } = settings.plan.now;
  const query = queryOf(settings);
  const search = useSearch(inputs[0], query);
  const matches = search.value?.matches ?? NO_MATCHES;
  const kept = useMemo(() => new Set(matches.filter(sparedBy(spared))), [matches, spared]);
  const [current, choose] = useState<Mark | Match>();
  const [sought, seek] = useState<Sought>();

  const edit = (changed: Partial<Plan>, step?: string) =>
    change({ plan: recorded(settings.plan, { marks, spared, ...changed }, step) });

  function travel(plan: History<Plan> | undefined, way: 'undone' | 'redone') {
    if (!plan) return;
    change({ plan });
    announce(t(`tools.redact.said.${way}`, { count: plan.now.marks.length }));
  }

  return {
    marks,
    query,
    search,
    matches,
    kept,
    current,
    /** The current one, if it is a mark that still exists. */
    held: marks.find((mark) => mark === current),
    sought,
    choose,
    announce,
    show: (region: Region, then?: Sought['then']) => seek({ region, then }),

    add: (added: readonly Mark[]) => {
      edit({ marks: [...marks, ...added] });
      const text = added.map((mark) => mark.text ?? '').join(' ');
      const said = text.trim() ? 'markedText' : 'marked';
      announce(t(`tools.redact.said.${said}`, { text, page: added[0]?.page }));
    },
    /** Nudges in a row are undone as one. */
    replace: (mark: Mark, next: Mark, isNudge = false) => {
      const step = isNudge ? `nudge ${marks.indexOf(mark)}` : undefined;
      edit({ marks: marks.map((other) => (other === mark ? next : other)) }, step);
      choose(next);
    },
    remove: (mark: Mark) => {
      edit({ marks: marks.filter((other) => other !== mark) });
      announce(t('tools.redact.said.deleted', { count: marks.length - 1 }));
    },
    keep: (some: readonly Match[], stays: boolean) =>
      edit({ spared: (stays ? sparing : notSparing)(spared, some) }),

    canUndo: settings.plan.past.length > 0,
    canRedo: settings.plan.future.length > 0,
    undo: () => travel(undone(settings.plan), 'undone'),
    redo: () => travel(redone(settings.plan), 'redone'),
  };
}

const DeskContext = createContext<ReturnType<typeof useNewDesk> | null>(null);

export function Desk({ children, ...props }: ToolProps<RedactSettings> & { children: ReactNode }) {
  const { announce, announcer } = useAnnouncer();
  useEffect(warmRedaction, []);
  return (
    <DeskContext value={useNewDesk(props, announce)}>
      {children}
      {announcer}
    </DeskContext>
  );
}

export function useDesk() {
  const desk = use(DeskContext);
  if (!desk) throw new Error('useDesk is for components inside a Desk');
  return desk;
}
