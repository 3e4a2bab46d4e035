import { Download, Wrench } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { catalogue } from '../../catalogue/catalogue';
import { buttonClass } from '../../design/Button';
import type { Output } from '../../engine/runTool';
import { FileFacts } from '../../inputs/FileFacts';
import type { Input } from '../../inputs/input';
import { DownloadLink } from '../../result/DownloadLink';
import { ResultHeading } from '../../result/ResultSummary';
import { Warnings } from '../../result/Warnings';
import { contains, centreOf } from '../../viewer/geometry';
import { byPage } from '../../viewer/byPage';
import { handOver } from '../../workbench/carry';
import { useWorkbench } from '../../workbench/useWorkbench';
import { planOf } from '../redact/plan';
import { isPlaced, useExposure, type Exposure } from './exposure';

export function CheckSummary({ output }: { output: Output }) {
  const { t } = useTranslation();
  const input = useWorkbench((bench) => bench.inputs[0]);
  const exposure = useExposure(output);
  return (
    <>
      {exposure && input && <Outcome {...{ output, input, exposure }} />}
      <DownloadLink file={output.file} data-testid="download" className={buttonClass({})}>
        <Download className="size-4" />
        {t('tools.check-redaction.download')}
      </DownloadLink>
    </>
  );
}

function Outcome({
  output,
  input,
  exposure,
}: {
  output: Output;
  input: Input;
  exposure: Exposure;
}) {
  const { t } = useTranslation();
  const isClean = exposure.verdict === 'clean';
  return (
    <>
      <ResultHeading tone={isClean ? 'good' : 'bad'}>
        {isClean
          ? t('tools.check-redaction.done')
          : t('tools.check-redaction.exposed', { count: exposure.total })}
      </ResultHeading>
      <FileFacts file={input.file} pageCount={exposure.pageCount} />
      <Warnings warnings={output.warnings} />
      {!isClean && <Mend input={input} exposure={exposure} />}
    </>
  );
}

/** Redacting writes one revision, so it mends earlier ones too. */
function Mend({ input, exposure: { regions, findings } }: { input: Input; exposure: Exposure }) {
  const { t } = useTranslation();
  const slug = regions.length > 0 ? 'redact' : 'sanitize';

  function settings() {
    if (slug === 'sanitize') return { strip: [] };
    const findingsOn = byPage(findings.filter(isPlaced));
    const marks = regions.map((region) => {
      const inside = findingsOn(region.page).filter((found) => contains(region, centreOf(found)));
      return {
        ...region,
        text: inside
          .map(({ text }) => text ?? '')
          .join(' ')
          .trim(),
      };
    });
    return { plan: planOf(marks) };
  }

  return (
    <div className="grid gap-2">
      <Link
        href={(catalogue.find((tool) => tool.slug === slug)?.route ?? '/') + location.search}
        onClick={() => handOver(input, slug, settings())}
        className={buttonClass({ variant: 'primary', size: 'large' })}
      >
        <Wrench className="size-5" />
        {t('tools.check-redaction.mend')}
      </Link>
      <p className="text-xs text-muted">{t(`tools.check-redaction.mendBy.${slug}`)}</p>
    </div>
  );
}
