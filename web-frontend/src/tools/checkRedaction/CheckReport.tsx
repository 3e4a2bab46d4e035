import { Check, ShieldCheck } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LongList } from '../../design/LongList';
import { Verbatim } from '../../design/Verbatim';
import type { Output } from '../../engine/runTool';
import type { Preview } from '../../preview/preview';
import { byPage } from '../../viewer/byPage';
import { Reader } from '../../viewer/Reader';
import { onSheet, placeOn } from '../../viewer/sheet';
import { useReader } from '../../viewer/useReader';
import { useWorkbench } from '../../workbench/useWorkbench';
import { isPlaced, useExposure, type Finding } from './exposure';

export function CheckReport({ output }: { output: Output }) {
  const exposure = useExposure(output);
  if (!exposure) return null;
  return exposure.verdict === 'clean' ? <AllClear /> : <Findings findings={exposure.findings} />;
}

function AllClear() {
  const { t } = useTranslation();
  return (
    <section data-verdict="clean" className="grid justify-items-center gap-4 card px-5 py-10">
      <ShieldCheck className="size-14 text-safe" strokeWidth={1.5} />
      <h2 className="text-center headline text-3xl">{t('tools.check-redaction.clean')}</h2>
      <ul className="space-y-1.5 text-sm">
        {t('tools.check-redaction.ruledOut', { returnObjects: true }).map((fault) => (
          <li key={fault} className="flex gap-2">
            <Check className="mt-0.5 size-4 shrink-0 text-safe" />
            {fault}
          </li>
        ))}
      </ul>
      <p className="max-w-md text-center text-xs text-muted">{t('tools.check-redaction.limits')}</p>
    </section>
  );
}

function Findings({ findings }: { findings: Finding[] }) {
  const { t } = useTranslation();
  const preview = useWorkbench((bench) => bench.inputs[0]?.preview);
  const [current, setCurrent] = useState(0);
  return (
    <>
      <div data-verdict="exposed" className="overflow-hidden card">
        <LongList
          label={t('tools.check-redaction.findings')}
          count={findings.length}
          current={current}
          onCurrent={setCurrent}
          className="-mb-px max-h-52"
        >
          {(index, tabIndex) => {
            const { kind, page, text } = findings[index] ?? { kind: 'text_under_box' };
            return (
              <button
                type="button"
                tabIndex={tabIndex}
                onClick={() => setCurrent(index)}
                className="min-w-0 flex-1 px-5 py-2 text-left"
              >
                <span className="flex justify-between gap-4 text-xs text-muted">
                  {t(`tools.check-redaction.kinds.${kind}`)}
                  {page && <span className="shrink-0">{t('viewer.onPage', { page })}</span>}
                </span>
                <span translate="no" className="line-clamp-3 text-sm font-semibold wrap-anywhere">
                  <Verbatim>{text}</Verbatim>
                </span>
              </button>
            );
          }}
        </LongList>
      </div>
      {preview && <ExposedPages {...{ preview, findings }} current={findings[current]} />}
    </>
  );
}

interface ExposedPagesProps {
  preview: Preview;
  findings: Finding[];
  current: Finding | undefined;
}

/** Each finding in its place, with its text written over the box that was meant to hide it. */
function ExposedPages({ preview, findings, current }: ExposedPagesProps) {
  const reading = useReader(preview);
  const findingsOn = useMemo(() => byPage(findings.filter(isPlaced)), [findings]);
  const reveal = useEffectEvent(reading.reveal);
  useEffect(() => {
    if (current && isPlaced(current)) void reveal(current);
  }, [current]);

  return (
    <Reader
      reading={reading}
      className="h-[max(100svh-14rem,24rem)]"
      overlay={(sheet) => (
        <div aria-hidden translate="no" className="absolute inset-0 overflow-clip">
          {findingsOn(sheet.page).map((finding, index) => (
            <div
              key={index}
              style={placeOn(sheet, onSheet(sheet, finding))}
              className={`[container-type:size] absolute ring-2 ${finding === current ? 'z-10 ring-pen' : 'ring-mark'}`}
            >
              {finding.text && <Exposed text={finding.text} />}
            </div>
          ))}
        </div>
      )}
    />
  );
}

/** A letter is about half as wide as its size, so this is the size at which `text` fills the box. */
function Exposed({ text }: { text: string }) {
  return (
    <span
      dir="auto"
      style={{ fontSize: `min(80cqh, 1rem, ${180 / text.length}cqw)` }}
      className="grid size-full place-content-center overflow-hidden bg-mark text-center leading-none font-semibold text-paper"
    >
      {text}
    </span>
  );
}
