import { bind } from '../../controls/bind';
import { Checkbox } from '../../design/Choices';
import type { ToolProps } from '../../tools/toolView';
import type { EditorSettings } from '../item';
import { t } from '../strings';
import { useEditor } from '../useEditor';
import { CopyEdits } from './CopyEdits';
import { ItemList } from './ItemList';
import { Properties } from './Properties';

export function EditorPanel(props: ToolProps<EditorSettings>) {
  const { mode } = useEditor();
  return (
    <div className="flex flex-col gap-5 lg:min-h-full">
      <Properties />
      {mode.Panel && <mode.Panel />}
      <ItemList />
      <div className="mt-auto space-y-2 border-t pt-4">
        <Checkbox {...bind(props, 'flatten')} {...t('flatten', { returnObjects: true })} />
        <CopyEdits />
      </div>
    </div>
  );
}
