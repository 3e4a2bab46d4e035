import { Layers } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { takesExtras } from '../catalogue/accepts';
import { buttonClass } from '../design/Button';
import { Notice } from '../design/Notice';
import { BATCH_ROUTE, handToBatch } from './carry';
import { useWorkbench } from './useWorkbench';

/** Says that a drop held more files than the tool takes, and offers them all to a batch. */
export function LeftOut() {
  const { t } = useTranslation();
  const { tool, view, settings, inputs, surplus } = useWorkbench((bench) => bench);
  if (!surplus) return null;

  function toBatch(files: readonly File[]) {
    const isReady = !view.asStep && !view.missing?.(settings, inputs);
    handToBatch({
      inputs: files.map(
        (file) => inputs.find((input) => input.file === file) ?? { file, password: '' },
      ),
      slug: tool.slug,
      settings,
      options: isReady ? view.options(settings, inputs) : undefined,
    });
  }

  return (
    <Notice tone="warning" role="status">
      <div className="flex flex-wrap items-start gap-x-4 gap-y-2">
        <p className="flex-1 basis-56">
          {t('files.leftOut', {
            count: surplus.leftOut,
            max: takesExtras(tool) ? 1 : tool.maxFiles,
          })}
        </p>
        {tool.slug !== 'pipeline' && (
          <Link
            href={BATCH_ROUTE + location.search}
            onClick={() => toBatch(surplus.drop)}
            className={`${buttonClass({})} sm:-my-2`}
          >
            <Layers className="size-4" />
            {t('files.toBatch', { count: surplus.drop.length })}
          </Link>
        )}
      </div>
    </Notice>
  );
}
