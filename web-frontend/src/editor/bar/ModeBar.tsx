import { PanelLeft, Search } from 'lucide-react';
import { IconButton } from '../../design/Button';
import { pressable } from '../../viewer/controls';
import { MODES } from '../modes';
import type { Finder } from '../search/useFinder';
import { t } from '../strings';
import { useEditor } from '../useEditor';

interface ModeBarProps {
  thumbnails: boolean;
  setThumbnails: (on: boolean) => void;
  finder: Finder;
}

export function ModeBar({ thumbnails, setThumbnails, finder }: ModeBarProps) {
  const { mode, setMode } = useEditor();
  return (
    <>
      <div
        role="group"
        aria-label={t('bar.modes')}
        className="flex rounded-control bg-sunken p-0.5 max-sm:mb-1 max-sm:basis-full sm:mr-auto"
      >
        {MODES.map(({ id, icon: Icon, label }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === mode.id}
            onClick={() => setMode(id)}
            className="flex min-h-8 flex-auto items-center justify-center gap-1.5 rounded-lg border border-transparent px-1.5 text-sm font-semibold text-muted hover:text-ink aria-pressed:border-line-strong aria-pressed:bg-surface aria-pressed:text-ink sm:px-2.5"
          >
            <Icon className="size-4 max-xl:hidden" />
            {label()}
          </button>
        ))}
      </div>
      <div className="flex max-sm:-mr-2">
        <IconButton
          icon={PanelLeft}
          label={t('bar.thumbnails')}
          aria-pressed={thumbnails}
          onClick={() => setThumbnails(!thumbnails)}
          className={`${pressable} max-sm:hidden`}
        />
        <IconButton
          icon={Search}
          label={t('search.open')}
          aria-pressed={finder.isOpen}
          onClick={finder.isOpen ? finder.close : finder.open}
          className={pressable}
        />
      </div>
    </>
  );
}
