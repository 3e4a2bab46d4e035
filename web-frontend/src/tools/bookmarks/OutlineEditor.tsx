import {
  ArrowDown,
  ArrowUp,
  ListIndentDecrease,
  ListIndentIncrease,
  Plus,
  Trash,
  Undo2,
} from 'lucide-react';
import { Toolbar } from 'radix-ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '../../design/Button';
import type { Input } from '../../inputs/input';
import { Pane } from '../../viewer/Pane';
import { usePosition } from '../../viewer/usePosition';
import { Viewer } from '../../viewer/Viewer';
import { added, edits, type Bookmark, type Edited } from './outline';
import { OutlineRows, type Cursor } from './OutlineRows';

const BUTTONS = [
  { edit: 'up', icon: ArrowUp },
  { edit: 'down', icon: ArrowDown },
  { edit: 'outdent', icon: ListIndentDecrease },
  { edit: 'indent', icon: ListIndentIncrease },
  { edit: 'remove', icon: Trash },
] as const;

interface OutlineEditorProps {
  input: Input;
  outline: readonly Bookmark[];
  removing: boolean;
  onChange: (outline: readonly Bookmark[]) => void;
}

/** The bookmarks beside the page that the current one leads to. */
export function OutlineEditor({ input, outline, removing, onChange }: OutlineEditorProps) {
  const { t } = useTranslation();
  const steps = usePosition(input.pageCount ?? 0);
  const [cursor, setCursor] = useState<Cursor>({ at: 0, takesFocus: false });
  const [history, setHistory] = useState<(Edited & { typingIn?: number })[]>([]);
  const { at } = cursor;

  function show(next: Edited, takesFocus: boolean) {
    if (next.outline !== outline) onChange(next.outline);
    setCursor({ at: next.at, takesFocus });
    const page = next.outline[next.at]?.page;
    if (page) steps.onPosition(page);
  }

  /** What is typed in one row is undone as one. */
  function apply(
    next: Edited,
    { takesFocus = false, typingIn }: { takesFocus?: boolean; typingIn?: number },
  ) {
    if (typingIn === undefined || history.at(-1)?.typingIn !== typingIn) {
      setHistory([...history, { outline, at, typingIn }]);
    }
    show(next, takesFocus);
  }

  function undo() {
    const last = history.at(-1);
    if (last) show(last, false);
    setHistory(history.slice(0, -1));
  }

  function add() {
    const page = steps.position;
    apply(added(outline, at, t('pages.page', { page }), page), { takesFocus: true });
  }

  return (
    <div className="grid grid-cols-1 gap-4 xl:grid-cols-2">
      <fieldset
        disabled={removing}
        aria-label={t('inspect.bookmarks')}
        className="flex min-w-0 flex-col card"
      >
        <Toolbar.Root
          aria-label={t('tools.bookmarks.toolbar')}
          className="flex flex-wrap items-center border-b p-1.5"
        >
          <Toolbar.Button asChild>
            <Button variant="quiet" icon={Plus} onClick={add} className="mr-auto">
              {t('tools.bookmarks.add')}
            </Button>
          </Toolbar.Button>
          {BUTTONS.map(({ edit, icon }) => {
            const next = edits[edit](outline, at);
            return (
              <Toolbar.Button key={edit} asChild>
                <IconButton
                  icon={icon}
                  label={t(`tools.bookmarks.edit.${edit}`)}
                  aria-disabled={!next}
                  onClick={() => next && apply(next, {})}
                />
              </Toolbar.Button>
            );
          })}
          <Toolbar.Button asChild>
            <IconButton
              icon={Undo2}
              label={t('tools.organize.undo')}
              aria-disabled={history.length === 0}
              onClick={undo}
            />
          </Toolbar.Button>
        </Toolbar.Root>
        {outline.length === 0 ? (
          <p className="m-auto max-w-64 px-4 py-10 text-center text-sm text-muted">
            {t('tools.bookmarks.none')}
          </p>
        ) : (
          <OutlineRows
            outline={outline}
            pageCount={steps.count}
            cursor={cursor}
            onCursor={(at, takesFocus) => show({ outline, at }, takesFocus)}
            onType={(at, bookmark) =>
              apply({ outline: outline.with(at, bookmark), at }, { typingIn: at })
            }
          />
        )}
      </fieldset>
      <Viewer {...steps}>
        <Pane preview={input.preview} page={steps.position} label={t('viewer.original')} />
      </Viewer>
    </div>
  );
}
