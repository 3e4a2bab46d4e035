import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../design/Button';
import { TextField } from '../design/TextField';
import { Thumbnail } from '../preview/Thumbnail';
import type { ToolProps } from '../tools/toolView';
import { PageGrid } from './PageGrid';
import { formatPages, parsePages, withPages } from './pageRanges';
import { PageTile, type Mark } from './PageTile';

/** The text is the only state: the grid shows what it says, and a click rewrites it. */
type PickerProps = ToolProps<{ pages: string }>;

function usePicked({ inputs: [input], settings }: PickerProps) {
  const pageCount = input?.pageCount ?? 0;
  return useMemo(() => {
    const pages = parsePages(settings.pages, pageCount);
    return { pages, picked: new Set(pages), pageCount };
  }, [settings.pages, pageCount]);
}

export function PagePicker(
  props: PickerProps & { mark?: Mark; turnOf?: (picked: boolean) => number },
) {
  const { t } = useTranslation();
  const { pages, picked, pageCount } = usePicked(props);
  const preview = props.inputs[0]?.preview ?? null;
  if (pageCount === 0) return null;
  return (
    <PageGrid
      label={t('pages.grid')}
      hint={t('pages.gridHint')}
      count={pageCount}
      labelOf={(index) => t('pages.page', { page: index + 1 })}
      isSelected={(index) => picked.has(index + 1)}
      onSelect={(indexes, on) => {
        const clicked = indexes.map((index) => index + 1);
        props.change({ pages: formatPages(withPages(pages, clicked, on)) });
      }}
    >
      {(index) => (
        <PageTile
          caption={index + 1}
          mark={picked.has(index + 1) ? (props.mark ?? 'chosen') : undefined}
        >
          <Thumbnail
            preview={preview}
            page={index + 1}
            turn={props.turnOf?.(picked.has(index + 1))}
            unavailable={!preview}
          />
        </PageTile>
      )}
    </PageGrid>
  );
}

/** For a tool that works on every page unless told otherwise. */
export function AllPagesField(props: PickerProps) {
  const { t } = useTranslation();
  return <PagesField {...props} label={t('pages.which')} placeholder={t('pages.all')} />;
}

const shortcuts = [
  { name: 'all', pages: '1-last' },
  { name: 'odd', pages: 'odd' },
  { name: 'even', pages: 'even' },
  { name: 'none', pages: '' },
] as const;

export function PagesField(props: PickerProps & { label: string; placeholder?: string }) {
  const { t } = useTranslation();
  const { picked, pageCount } = usePicked(props);
  return (
    <div>
      <TextField
        label={props.label}
        placeholder={props.placeholder ?? t('pages.placeholder')}
        hint={
          picked.size > 0
            ? t('pages.picked', { picked: picked.size, count: pageCount })
            : t('pages.syntax')
        }
        invalid={props.faulty === 'pages'}
        value={props.settings.pages}
        onChange={(pages) => props.change({ pages })}
      />
      <div className="mt-3 grid grid-cols-4 gap-1.5">
        {shortcuts.map(({ name, pages }) => (
          <Button key={name} onClick={() => props.change({ pages })}>
            {t(`pages.shortcut.${name}`)}
          </Button>
        ))}
      </div>
    </div>
  );
}
