import { t } from 'i18next';
import type { ToolOptions } from '../catalogue/catalogue';
import { choicesOf } from '../controls/bind';
import { toggled } from '../controls/toggled';
import { Button } from '../design/Button';
import { Verbatim } from '../design/Verbatim';
import { LOCALE } from '../i18n/locale';
import { Awaiting } from '../live/Awaiting';
import { useReading } from '../live/useTrial';
import { formatPages } from '../pages/pageRanges';
import { defineView, type ToolProps } from './toolView';

type Kind = NonNullable<ToolOptions['sanitize']['strip']>[number];

interface Found {
  kind: Kind;
  count: number;
  examples: string[];
  pages: number[];
}

interface SanitizeSettings {
  strip: Kind[];
}

/** Writing the file afresh leaves these behind, whatever is ticked. */
const ALWAYS: Kind[] = ['earlier-revisions', 'unused'];
/** Those that a reader of the file would not miss. */
const USUALLY: Kind[] = [
  'metadata',
  'attachments',
  'scripts',
  'comments',
  'hidden-layers',
  'thumbnails',
  'editor-data',
  'xfa',
];

export default defineView<'sanitize', SanitizeSettings>({
  initial: { strip: USUALLY },
  options: ({ strip }) => ({ strip: [...new Set([...strip, ...ALWAYS])] }),
  Pages: HiddenData,
  Settings: () => <p className="text-sm text-muted">{t('tools.sanitize.explained')}</p>,
});

function HiddenData({ inputs: [input], settings: { strip }, change }: ToolProps<SanitizeSettings>) {
  const reading = useReading<{ found: Found[] }>(input, { dryRun: true });
  if (!reading.value) return <Awaiting reading={reading} />;
  const { found } = reading.value;
  const choices = choicesOf<Kind>(t('tools.sanitize.kinds', { returnObjects: true }));
  const kinds = choices.map(({ value }) => value);
  const absent = choices.filter(({ value }) => !found.some(({ kind }) => kind === value));
  const goes = (kind: Kind) => ALWAYS.includes(kind) || strip.includes(kind);
  const allGo = found.every(({ kind }) => goes(kind));

  return (
    <section className="divide-y overflow-hidden card">
      <div className="flex min-h-14 items-center justify-between gap-2 pr-3 pl-5">
        <h2 className="font-semibold">{t('tools.sanitize.found', { count: found.length })}</h2>
        {found.some(({ kind }) => !ALWAYS.includes(kind)) && (
          <Button variant="quiet" onClick={() => change({ strip: allGo ? [] : kinds })}>
            {t(allGo ? 'tools.sanitize.none' : 'tools.sanitize.all')}
          </Button>
        )}
      </div>
      {found.map((each) => (
        <FoundKind
          key={each.kind}
          found={each}
          goes={goes(each.kind)}
          onChange={(on) => change({ strip: toggled(kinds, strip, each.kind, on) })}
        />
      ))}
      {absent.length > 0 && (
        <p className="px-5 py-4 text-xs/5 text-muted">
          {t('tools.sanitize.absent', { kinds: absent.map(({ label }) => label).join(' · ') })}
        </p>
      )}
    </section>
  );
}

function FoundKind(props: { found: Found; goes: boolean; onChange: (goes: boolean) => void }) {
  const { kind, count, examples, pages } = props.found;
  const { label, hint } = t(`tools.sanitize.kinds.${kind}`, { returnObjects: true });
  const fate = ALWAYS.includes(kind) ? 'always' : props.goes ? 'goes' : 'stays';
  return (
    <div data-kind={kind} className="px-5 py-3.5">
      <label className="flex gap-3 text-sm has-enabled:cursor-pointer">
        <input
          type="checkbox"
          checked={props.goes}
          disabled={fate === 'always'}
          onChange={({ target }) => props.onChange(target.checked)}
          className="mt-0.5 size-4 shrink-0 accent-accent"
        />
        <span className="min-w-0 flex-1">
          <span className="font-semibold">{label}</span>
          <span className="text-muted tabular-nums"> · {count.toLocaleString(LOCALE)}</span>
          <span className="mt-0.5 block text-xs text-muted">{hint}</span>
        </span>
        <span className={`text-xs/5 font-semibold ${props.goes ? 'text-danger' : 'text-muted'}`}>
          {t(`tools.sanitize.fate.${fate}`)}
        </span>
      </label>
      <ul translate="no" className="mt-2 ml-7 border-l-2 pl-3 text-xs/5 empty:hidden">
        {examples.map((example, index) => (
          <li key={index} className="line-clamp-2 wrap-anywhere">
            <Verbatim>{example}</Verbatim>
          </li>
        ))}
        {pages.length > 0 && (
          <li className="truncate text-muted">
            {t('tools.sanitize.onPages', { count: pages.length, pages: formatPages(pages) })}
          </li>
        )}
      </ul>
    </div>
  );
}
