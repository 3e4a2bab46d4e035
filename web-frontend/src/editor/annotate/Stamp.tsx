import { ImagePlus } from 'lucide-react';
import { Button } from '../../design/Button';
import { TextField } from '../../design/TextField';
import type { Sheet } from '../../viewer/sheet';
import type { EditOf } from '../edits';
import type { Item } from '../item';
import { pt } from '../page/pt';
import { Picture } from '../page/standIns';
import { pickPicture } from '../pickPicture';
import type { PropertiesProps } from '../plugin';
import { boxOn } from '../shape';
import { t } from '../strings';
import { useEditor } from '../useEditor';

const USUAL = {
  approved: '#1b7a43',
  draft: '#1a4fc4',
  confidential: '#c62828',
  paid: '#1b7a43',
  void: '#c62828',
};

export function StampFields({ item, change }: PropertiesProps<EditOf<'stamp'>>) {
  const { mode, take } = useEditor();
  const stamper = mode.tools.find(({ id }) => id === 'stamp');

  async function takePicture() {
    const picked = await pickPicture();
    if (!picked || !stamper) return;
    take({ ...stamper, edit: { type: 'stamp', image: picked.image }, size: picked.size });
  }

  return (
    <div className="space-y-2">
      {!item.edit.image && (
        <>
          <TextField
            label={t('properties.text')}
            value={item.edit.text ?? ''}
            onChange={(text) => change({ text })}
          />
          <div className="flex flex-wrap gap-1.5">
            {Object.entries(USUAL).map(([name, color]) => {
              const text = t(`stamps.${name as keyof typeof USUAL}`);
              return (
                <button
                  key={name}
                  type="button"
                  onClick={() => change({ text, color })}
                  className="min-h-7 rounded-full border px-2.5 text-xs font-medium hover:border-line-strong"
                >
                  {text}
                </button>
              );
            })}
          </div>
        </>
      )}
      {!item.key && (
        <Button icon={ImagePlus} onClick={() => void takePicture()}>
          {t('stamps.picture')}
        </Button>
      )}
    </div>
  );
}

export function StampStandIn({ item, sheet }: { item: Item<EditOf<'stamp'>>; sheet: Sheet }) {
  const { image, text = '', color } = item.edit;
  if (image) return <Picture {...{ item, sheet }} />;
  const { width = 0, height = 0 } = boxOn(sheet, item) ?? {};
  const fontSize = pt(Math.min(height / 2, (1.2 * width) / text.length));
  return (
    <div
      style={{ color, fontSize, borderWidth: pt(2), borderRadius: pt(5) }}
      className="grid size-full place-content-center overflow-hidden border-current font-bold whitespace-nowrap"
    >
      {text}
    </div>
  );
}
