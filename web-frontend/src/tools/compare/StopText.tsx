import { differsByEye, sideOf, type Pair, type Stop } from './comparison';
import { t } from './strings';

const LONGEST = 160;

const shortened = (text: string) => (text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);

export const statusOf = (pair: Pair) =>
  t(`statuses.${differsByEye(pair) ? 'visual' : pair.status}`);

/** What differs at a stop, in words. */
export function StopText({ stop: { pair, change } }: { stop: Stop }) {
  const page = change ? change[sideOf(change)].boxes[0]?.page : (pair.new ?? pair.old);
  const what = change && t(`subjects.${change.subject}`, { name: change.name ?? '' });
  const was = change?.kind === 'moved' ? '' : change?.old.text;
  return (
    <span className="block min-w-0 flex-1 text-left text-sm wrap-anywhere">
      <span className="flex justify-between gap-2 text-xs text-muted">
        <span className="font-semibold">
          {change ? t(`kinds.${change.kind}`, { what: what ?? '' }) : statusOf(pair)}
        </span>
        <span className="shrink-0 tabular-nums">{t('onPage', { page: page ?? 0 })}</span>
      </span>
      {change && (
        <span dir="auto" translate="no" className="line-clamp-4 text-start">
          <span className="text-muted">{change.before} </span>
          {was && (
            <del className="rounded-sm bg-danger-soft px-0.5 text-danger">
              <span className="sr-only">{t('was')} </span>
              {shortened(was)}
            </del>
          )}{' '}
          {change.new.text && (
            <ins className="rounded-sm bg-safe-soft px-0.5 text-safe">
              <span className="sr-only">{t('is')} </span>
              {shortened(change.new.text)}
            </ins>
          )}
          <span className="text-muted"> {change.after}</span>
        </span>
      )}
    </span>
  );
}
