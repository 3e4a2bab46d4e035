import { FilePenLine } from 'lucide-react';
import { pickPicture } from '../pickPicture';
import type { Mode, Tool } from '../plugin';
import { rectOf } from '../shape';
import { t } from '../strings';
import { contentKinds, ICONS, type Shape } from './kinds';
import { NoText } from './NoText';

const BLACK = '#000000';
const MARK = { size: { width: 14, height: 14 }, repeats: true };

function named(id: keyof typeof ICONS) {
  return { id: `content ${id}`, icon: ICONS[id], label: () => t(`kinds.${id}`) };
}

function shapeTool(shape: Shape, gesture: Tool['gesture'], more?: Partial<Tool>): Tool {
  const edit = { type: 'add-shape', shape, color: BLACK, lineWidth: 1.5 } as const;
  return { ...named(shape), gesture, edit, ...more };
}

/** Other modes offer these too, for a form that has no fields. */
export const textTool: Tool = {
  ...named('add-text'),
  gesture: 'box',
  edit: { type: 'add-text', text: '', color: BLACK },
  size: { width: 220, height: 14.4 },
};
export const tickTool = shapeTool('check', 'box', MARK);
export const crossTool = shapeTool('cross', 'box', MARK);

export const contentMode: Mode = {
  id: 'edit',
  icon: FilePenLine,
  label: () => t('modes.edit.label'),
  hint: () => t('modes.edit.hint'),
  tools: [
    textTool,
    {
      ...named('add-image'),
      gesture: 'box',
      edit: { type: 'add-image', image: '' },
      async ask() {
        const picked = await pickPicture();
        return picked && { edit: { type: 'add-image', image: picked.image }, size: picked.size };
      },
    },
    tickTool,
    crossTool,
    shapeTool('rectangle', 'box'),
    shapeTool('ellipse', 'box'),
    shapeTool('line', 'line'),
    shapeTool('arrow', 'line'),
    {
      ...named('white-out'),
      gesture: 'box',
      edit: { type: 'white-out', color: '#ffffff' },
      size: { width: 120, height: 18 },
    },
  ],
  kinds: contentKinds,
  Panel: NoText,
  existing: ({ page, text = [], images = [] }) => [
    ...text.map((origin) => ({
      key: `text ${page} ${origin.id}`,
      edit: { type: 'change-text', page, id: origin.id, text: origin.text ?? '' } as const,
      origin,
    })),
    ...images.map((origin) => ({
      key: `image ${page} ${origin.id}`,
      edit: { type: 'move-image', page, id: origin.id, box: rectOf(origin) } as const,
      origin,
    })),
  ],
};
