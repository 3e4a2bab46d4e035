import { CircleAlert, TriangleAlert } from 'lucide-react';
import { Notice } from '../../design/Notice';
import { Warnings } from '../../result/Warnings';
import { FailureNotice } from '../../workbench/FailureNotice';
import type { Item } from '../item';
import { isTyped, lackOf } from '../kinds';
import { t } from '../strings';
import { useEditor } from '../useEditor';

/** An empty text box needs no telling off: it goes when it is left. */
const unfinished = (item: Item) => (item.key && !isTyped(item) ? lackOf(item) : undefined);

/** What an item lacks, and what the engine said of it. */
export function ItemProblems({ item }: { item: Item }) {
  const { failure, warnings = [] } = useEditor().problemsOf(item) ?? {};
  const lack = unfinished(item);
  return (
    <>
      {lack && <Notice tone="info">{lack}</Notice>}
      {failure && <FailureNotice failure={failure} />}
      <Warnings warnings={warnings} />
    </>
  );
}

/** Says that there is such a thing to read. */
export function ProblemMark({ item, className }: { item: Item; className?: string }) {
  const problems = useEditor().problemsOf(item);
  const lack = unfinished(item);
  if (!problems && !lack) return null;
  const { failure, warnings } = problems ?? {};
  const refusal = failure && ('refusal' in failure ? failure.refusal.message : t('list.refused'));
  const words = refusal ?? lack ?? warnings?.map(({ message }) => message).join(' ');
  const Icon = failure ? CircleAlert : TriangleAlert;
  return (
    <span role="img" aria-label={words} title={words} data-problem className={className}>
      <Icon className={`size-4 ${failure ? 'text-danger' : 'text-caution'}`} />
    </span>
  );
}
