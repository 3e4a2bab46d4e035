import { t } from 'i18next';
import { bind, choicesOf } from '../../controls/bind';
import { Choices } from '../../design/Choices';
import { Awaiting } from '../../live/Awaiting';
import { useReading } from '../../live/useTrial';
import { defineView, type ToolProps } from '../toolView';
import type { Bookmark } from './outline';
import { OutlineEditor } from './OutlineEditor';

interface BookmarkSettings {
  action: 'set' | 'remove';
  /** Null until the file's own are changed. */
  outline: readonly Bookmark[] | null;
}

export default defineView<'bookmarks', BookmarkSettings>({
  initial: { action: 'set', outline: null },
  ofOneFile: { outline: null },
  options: ({ action, outline }) => ({
    action,
    bookmarks: action === 'set' ? outline?.map(withoutNulls) : undefined,
  }),
  missing: ({ action, outline }) => (action === 'set' && !outline ? 'changes' : undefined),
  Pages: Outline,
  Settings: (props) => (
    <Choices
      {...bind(props, 'action')}
      label={t('controls.action')}
      choices={choicesOf(t('tools.bookmarks.actions', { returnObjects: true }))}
    />
  ),
});

function withoutNulls({ title, level, page, open, uri, source }: Bookmark) {
  return {
    title,
    level,
    page: page ?? undefined,
    open: open ?? undefined,
    uri: uri ?? undefined,
    source: source ?? undefined,
  };
}

function Outline({ inputs: [input], settings, change }: ToolProps<BookmarkSettings>) {
  const reading = useReading<{ bookmarks: Bookmark[] }>(input);
  if (!input || !reading.value) return <Awaiting reading={reading} />;
  return (
    <OutlineEditor
      key={input.id}
      input={input}
      removing={settings.action === 'remove'}
      outline={settings.outline ?? reading.value.bookmarks}
      onChange={(outline) => change({ outline })}
    />
  );
}
