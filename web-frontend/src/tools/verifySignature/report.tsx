import { Download } from 'lucide-react';
import { Badge } from '../../design/Badge';
import { buttonClass } from '../../design/Button';
import { Section } from '../../design/Section';
import type { Output } from '../../engine/runTool';
import { t } from '../../esign/strings';
import { Timeline } from '../../esign/Timeline';
import { formatDay, formatTime } from '../../i18n/formats';
import { DownloadLink } from '../../result/DownloadLink';
import { ResultHeading } from '../../result/ResultSummary';
import { useJson } from '../../result/useJson';
import { Warnings } from '../../result/Warnings';
import { isAuditEvent, type CheckedSignature, type Verification } from './verification';

export function Verdict({ output }: { output: Output }) {
  const report = useJson(output.file) as Verification | undefined;
  return (
    <>
      {report && (
        <>
          <ResultHeading tone={report.verdict === 'intact' ? 'good' : 'bad'}>
            {t(`verify.verdicts.${report.verdict}.title`)}
          </ResultHeading>
          <p className="text-sm text-muted">{t(`verify.verdicts.${report.verdict}.lead`)}</p>
        </>
      )}
      <Warnings warnings={output.warnings} />
      <DownloadLink file={output.file} data-testid="download" className={buttonClass({})}>
        <Download className="size-4" />
        {t('verify.download')}
      </DownloadLink>
    </>
  );
}

export function SignaturesReport({ output }: { output: Output }) {
  const report = useJson(output.file) as Verification | undefined;
  if (!report) return null;
  const { signatures, audit } = report;
  const isSealed = signatures.some(
    ({ trust, coversWholeFile }) => trust === 'trusted' && coversWholeFile,
  );
  return (
    <>
      {signatures.map((signature, at) => (
        <SignatureCard key={at} {...signature} />
      ))}
      {audit && (
        <Section
          title={t('verify.chain')}
          lead={audit.problem ?? (isSealed ? undefined : t('verify.unsealed'))}
          actions={
            <Badge tone={audit.holds ? 'good' : 'bad'}>
              {t(audit.holds ? 'verify.holds' : 'verify.fails')}
            </Badge>
          }
        >
          {audit.holds && <Timeline events={audit.events.filter(isAuditEvent)} />}
        </Section>
      )}
    </>
  );
}

function SignatureCard(signature: CheckedSignature) {
  const { field, integrity, problem, coversWholeFile, trust, certificate, claimedTime, timestamp } =
    signature;
  const facts = [
    ['organization', certificate?.organization],
    ['issuer', certificate?.issuer],
    [
      'valid',
      certificate &&
        t('verify.span', {
          from: formatDay(certificate.notBefore),
          to: formatDay(certificate.notAfter),
        }),
    ],
    ['claimed', claimedTime && formatTime(claimedTime)],
    [
      'stamped',
      timestamp &&
        t('verify.stampedBy', {
          time: formatTime(timestamp.time),
          name: timestamp.certificate.name,
          trust: t(`verify.trusts.${timestamp.trust}`),
        }),
    ],
    ['reason', signature.reason],
    ['format', [signature.format, signature.hash].filter(Boolean).join(', ')],
    ['fingerprint', certificate?.sha256],
  ] as const;
  return (
    <Section title={certificate?.name ?? field} lead={problem ?? undefined}>
      <div className="flex flex-wrap gap-2">
        <Badge tone={({ intact: 'good', broken: 'bad', unknown: 'plain' } as const)[integrity]}>
          {t(`verify.integrity.${integrity}`)}
        </Badge>
        {integrity === 'intact' && (
          <Badge tone={coversWholeFile ? 'good' : 'caution'}>
            {t(coversWholeFile ? 'verify.whole' : 'verify.part')}
          </Badge>
        )}
        {trust && (
          <Badge tone={trust === 'trusted' ? 'good' : 'caution'}>
            {t(`verify.trusts.${trust}`)}
          </Badge>
        )}
      </div>
      <dl className="divide-y text-sm">
        {facts.map(
          ([name, detail]) =>
            detail && (
              <div key={name} className="grid gap-x-4 py-2 wrap-anywhere sm:grid-cols-3">
                <dt className="text-muted">{t(`verify.facts.${name}`)}</dt>
                <dd className="font-medium sm:col-span-2">{detail}</dd>
              </div>
            ),
        )}
      </dl>
    </Section>
  );
}
