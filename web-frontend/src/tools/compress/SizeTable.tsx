import { useTranslation } from 'react-i18next';

const KINDS = ['images', 'fonts', 'content', 'attachments', 'metadata', 'other'] as const;
const MOMENTS = ['before', 'after'] as const;

/** The `size-report` artifact, in bytes. */
export type SizeReport = Record<(typeof MOMENTS)[number], Record<(typeof KINDS)[number], number>>;

const bars = { before: 'bg-line-strong', after: 'bg-accent' };

export function SizeTable({ report }: { report: SizeReport }) {
  const { t } = useTranslation();
  const kinds = KINDS.filter((kind) => report.before[kind] + report.after[kind] > 0);
  const largest = Math.max(...kinds.flatMap((kind) => [report.before[kind], report.after[kind]]));
  return (
    <div className="card px-5 pt-4 pb-2">
      <table className="w-full text-sm tabular-nums">
        <caption className="text-left text-base font-semibold">{t('tools.compress.where')}</caption>
        <thead className="text-xs text-muted">
          <tr>
            <th scope="col" className="text-left font-medium">
              <span className="sr-only">{t('tools.compress.kind')}</span>
            </th>
            {MOMENTS.map((moment) => (
              <th key={moment} scope="col" className="w-20 pb-2 text-right font-medium sm:w-24">
                <span className={`mr-1.5 inline-block size-2 rounded-full ${bars[moment]}`} />
                {t(`tools.compress.${moment}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {kinds.map((kind) => (
            <tr key={kind} className="border-t">
              <th
                scope="row"
                className="items-center gap-4 py-2.5 text-left font-medium sm:grid sm:grid-cols-[10rem_1fr]"
              >
                {t(`tools.compress.kinds.${kind}`)}
                <div className="space-y-0.5">
                  {MOMENTS.map((moment) => (
                    <div
                      key={moment}
                      style={{ width: `${(100 * report[moment][kind]) / largest}%` }}
                      className={`h-1.5 min-w-px rounded-r-full ${bars[moment]}`}
                    />
                  ))}
                </div>
              </th>
              {MOMENTS.map((moment) => (
                <td key={moment} className="text-right">
                  {t('files.size', { size: report[moment][kind] })}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
