import { createContext, use, useState, type ReactNode } from 'react';
import { jsonOf, runAside } from '../../../live/runAside';
import { useLive } from '../../../live/useLive';
import { newKey } from '../../item';
import { t } from '../../signature/strings';
import { useEditor } from '../../useEditor';
import { liesIn } from '../form';
import { addedIn, toldApart, type NewField } from './names';

function useNewProposals() {
  const { input, items, record, announce } = useEditor();
  const [search, setSearch] = useState(0);
  const [removed, setRemoved] = useState<ReadonlySet<NewField>>(new Set());
  /** The one that the list is at, which stands out on its page. */
  const [current, setCurrent] = useState<NewField>();

  async function propose(signal: AbortSignal): Promise<NewField[]> {
    const answer = await runAside('create-form', [input], { dryRun: true }, signal);
    const { fields } = await jsonOf<{ fields: Omit<NewField, 'type'>[] }>(answer);
    announce(t('fields.found', { count: fields.length }));
    return fields.map((field) => ({ type: 'add-field', ...field }));
  }
  const { value: found, busy, failure } = useLive(search > 0 ? String(search) : null, propose, 0);

  // One is open while no field lies on it, so undoing its acceptance brings it back.
  const added = Map.groupBy(addedIn(items), ({ page }) => page);
  const open = (found ?? []).filter(
    (one) => !removed.has(one) && !added.get(one.page)?.some((field) => liesIn(one, field)),
  );

  return {
    ...{ found, busy, failure, open, current, setCurrent },
    find: () => setSearch(search + 1),
    accept: (some: readonly NewField[]) => {
      record((all) => {
        const fields = addedIn(all);
        const taken = some.map((one) => {
          const edit = toldApart(one, fields);
          fields.push(edit);
          return { key: newKey(), edit };
        });
        return [...all, ...taken];
      });
      announce(t('fields.accepted', { count: some.length }));
    },
    remove: (some: readonly NewField[]) => {
      setRemoved(new Set([...removed, ...some]));
      announce(t('fields.removed', { count: some.length }));
    },
  };
}

const ProposalsContext = createContext<ReturnType<typeof useNewProposals> | null>(null);

export function ProposalsProvider({ children }: { children: ReactNode }) {
  return <ProposalsContext value={useNewProposals()}>{children}</ProposalsContext>;
}

/** The fields that the engine sees room for. None is an edit until it is accepted. */
export function useProposals() {
  const proposals = use(ProposalsContext);
  if (!proposals) throw new Error('useProposals is for components inside a ProposalsProvider');
  return proposals;
}
