import { Check, ImageUp, TextCursor, X } from 'lucide-react';
import { Link } from 'wouter';
import { catalogue } from '../../catalogue/catalogue';
import { Button } from '../../design/Button';
import { Notice } from '../../design/Notice';
import { centredOn } from '../../viewer/boxes';
import { centreOf } from '../../viewer/geometry';
import { sheetOf, type Sheet } from '../../viewer/sheet';
import { handOver } from '../../workbench/carry';
import type { EditOf } from '../edits';
import type { Item } from '../item';
import { Figure } from '../page/standIns';
import { pickPicture } from '../pickPicture';
import { boxOn, rectInUserSpace } from '../shape';
import { t } from '../strings';
import { useEditor } from '../useEditor';

export function ParagraphFields({ item }: { item: Item }) {
  const { select, typing, reading } = useEditor();
  const font = item.origin?.fontName;
  return (
    <div className="flex items-center justify-between gap-3">
      <p className="min-w-0 text-xs wrap-anywhere text-muted">
        {font && t('content.setIn', { font })}
      </p>
      <Button
        icon={TextCursor}
        onClick={() => {
          reading.comeIntoView();
          select(item, Infinity);
        }}
        className={typing ? 'invisible' : ''}
      >
        {t('content.retype')}
      </Button>
    </div>
  );
}

export function ImageFields({ item }: { item: Item<EditOf<'move-image' | 'replace-image'>> }) {
  const { put, reading } = useEditor();
  const { page, id } = item.edit;

  /** The new picture keeps its own proportions, within the old one's box. */
  async function replace() {
    const picked = await pickPicture();
    const sheet = await sheetOf(reading.preview, page);
    const room = boxOn(sheet, item);
    if (!picked || !room) return;
    const { width, height } = picked.size;
    const scale = Math.min(room.width / width, room.height / height);
    const size = { width: width * scale, height: height * scale };
    const box = rectInUserSpace(sheet, centredOn(centreOf(room), size, sheet));
    put({ ...item, edit: { type: 'replace-image', page, id, image: picked.image, box } });
  }

  return (
    <Button icon={ImageUp} onClick={() => void replace()}>
      {t('content.replaceImage')}
    </Button>
  );
}

export function NotRedaction() {
  const { input } = useEditor();
  return (
    <Notice tone="warning" heading={t('content.notRedaction.heading')}>
      {t('content.notRedaction.text')}{' '}
      <Link
        href={catalogue.find(({ slug }) => slug === 'redact')?.route ?? '/'}
        onClick={() => handOver(input, 'redact')}
        className="font-semibold underline underline-offset-2"
      >
        {t('content.notRedaction.link')}
      </Link>
    </Notice>
  );
}

export function ShapeStandIn({ item, sheet }: { item: Item<EditOf<'add-shape'>>; sheet: Sheet }) {
  const { shape, color } = item.edit;
  if (shape === 'check') return <Check color={color} className="size-full" />;
  if (shape === 'cross') return <X color={color} className="size-full" />;
  return <Figure {...{ item, sheet }} />;
}
