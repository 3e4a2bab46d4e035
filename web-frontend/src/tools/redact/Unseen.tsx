import { EyeOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { catalogue } from '../../catalogue/catalogue';
import { LocationIndicator } from '../../catalogue/LocationIndicator';
import { Notice } from '../../design/Notice';
import { formatPages } from '../../pages/pageRanges';
import { handOver } from '../../workbench/carry';
import { useWorkbench } from '../../workbench/useWorkbench';
import type { NotSearched } from '../../viewer/search/matches';

const KINDS = ['picturePages', 'unreadableTextPages'] as const;

const ocr = catalogue.find(({ slug }: { slug: string }) => slug === 'ocr');

/** Names the pages that a search cannot see, and says what to do about them. */
export function Unseen(notSearched: NotSearched) {
  const { t } = useTranslation();
  const input = useWorkbench((bench) => bench.inputs[0]);
  const kinds = KINDS.filter((kind) => notSearched[kind].length > 0);
  if (kinds.length === 0) return null;
  return (
    <Notice tone="warning" icon={EyeOff} data-testid="unseen">
      {kinds.map((kind) => (
        <p key={kind} className="line-clamp-4 font-semibold">
          {t(`tools.redact.unseen.${kind}`, {
            count: notSearched[kind].length,
            pages: formatPages(notSearched[kind]),
          })}
        </p>
      ))}
      <p>{t('tools.redact.unseen.advice')}</p>
      {ocr && input && (
        <p className="mt-2 flex flex-wrap items-center gap-2">
          <Link
            href={ocr.route + location.search}
            onClick={() => handOver(input, ocr.slug)}
            className="font-semibold underline underline-offset-4"
          >
            {t('tools.redact.unseen.ocr')}
          </Link>
          <LocationIndicator tool={ocr} />
        </p>
      )}
    </Notice>
  );
}
