import { t } from 'i18next';
import type { ToolOptions } from '../catalogue/catalogue';
import { bind, choicesOf } from '../controls/bind';
import { Checkbox, Choices } from '../design/Choices';
import { TextField } from '../design/TextField';
import { SortableFiles } from '../inputs/SortableFiles';
import { LivePreview } from '../live/LivePreview';
import { sourceFor } from '../live/standIn';
import { defineView, type ToolProps } from './toolView';

interface MergeSettings {
  /** By the input's id, so that a range moves with its file. */
  ranges: Record<number, string>;
  bookmarks: NonNullable<ToolOptions['merge']['bookmarks']>;
  interleave: boolean;
  contentsPage: boolean;
  contentsTitle: string;
}

/** The options that do not depend on which files there are. */
const joining = ({ bookmarks, interleave, contentsPage, contentsTitle }: MergeSettings) => ({
  bookmarks,
  interleave,
  contentsPage,
  contentsTitle: contentsPage ? contentsTitle : undefined,
});

export default defineView<'merge', MergeSettings>({
  initial: {
    ranges: {},
    bookmarks: 'keep',
    interleave: false,
    contentsPage: false,
    contentsTitle: t('tools.merge.contents'),
  },
  options: (settings, inputs) => ({
    ...joining(settings),
    ranges: inputs.map(({ id }) => settings.ranges[id]?.trim() ?? ''),
  }),
  Files: ({ inputs, settings: { ranges, contentsPage }, change, faulty }) => (
    <SortableFiles inputs={inputs} compact={contentsPage}>
      {({ id, file }, index) => (
        <TextField
          label={t('tools.merge.pagesOf', { name: file.name })}
          hideLabel
          placeholder={t('tools.merge.allPages')}
          invalid={faulty === `ranges[${index}]`}
          value={ranges[id] ?? ''}
          onChange={(range) => change({ ranges: { ...ranges, [id]: range } })}
        />
      )}
    </SortableFiles>
  ),
  Pages: ContentsPreview,
  Settings: (props) => (
    <>
      <Choices
        {...bind(props, 'bookmarks')}
        label={t('tools.merge.bookmarks')}
        choices={choicesOf(t('tools.merge.policies', { returnObjects: true }))}
      />
      <Checkbox
        {...bind(props, 'interleave')}
        {...t('tools.merge.interleave', { returnObjects: true })}
      />
      <Checkbox
        {...bind(props, 'contentsPage')}
        {...t('tools.merge.contentsPage', { returnObjects: true })}
      />
      {props.settings.contentsPage && (
        <TextField {...bind(props, 'contentsTitle')} label={t('tools.merge.contentsTitle')} />
      )}
    </>
  ),
  asStep: { options: joining },
});

function ContentsPreview({ inputs, settings }: ToolProps<MergeSettings>) {
  if (!settings.contentsPage) return null;
  const sources = inputs.map((input) => sourceFor(input, [1]));
  return <LivePreview count={1} proofAt={() => ({ sources, page: 1 })} />;
}
