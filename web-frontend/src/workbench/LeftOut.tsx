import { Layers } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { buttonClass } from '../design/Button';
import { Notice } from '../design/Notice';
import { BATCH_ROUTE, handToBatch } from './carry';
import { useWorkbench } from './useWorkbench';

/** Says that a drop held more files than the tool takes, and offers them all to a batch. */
export function LeftOut() {
  const { t } = useTranslation();
  const { slug, maxFiles } = useWorkbench((bench) => bench.tool);
  const settings = useWorkbench((bench) => bench.settings);
  const surplus = useWorkbench((bench) => bench.surplus);
  if (!surplus) return null;
  const inputs = surplus.drop.map((file) => ({ file, password: '' }));
  return (
    <Notice tone="warning" role="status">
      <div className="flex flex-wrap items-start gap-x-4 gap-y-2">
        <p className="flex-1 basis-56">
          {t('files.leftOut', { count: surplus.leftOut, max: maxFiles })}
        </p>
        {maxFiles < surplus.drop.length && slug !== 'pipeline' && (
          <Link
            href={BATCH_ROUTE + location.search}
            onClick={() => handToBatch({ inputs, slug, settings })}
            className={`${buttonClass({})} sm:-my-2`}
          >
            <Layers className="size-4" />
            {t('files.toBatch', { count: inputs.length })}
          </Link>
        )}
      </div>
    </Notice>
  );
}
