import { MessageSquareText } from 'lucide-react';
import type { Mode, Tool } from '../plugin';
import { t } from '../strings';
import { annotationKinds, ICONS, type AnnotationType } from './kinds';

const RED = '#c62828';
const YELLOW = '#ffe14d';
const OUTLINE = { color: RED, lineWidth: 2 };

function tool(
  edit: Tool['edit'] & { type: AnnotationType },
  gesture: Tool['gesture'],
  more?: Partial<Tool>,
): Tool {
  const { type } = edit;
  const repeats = gesture === 'text' || gesture === 'stroke';
  return {
    id: type,
    icon: ICONS[type],
    label: () => t(`kinds.${type}`),
    gesture,
    edit,
    repeats,
    ...more,
  };
}

export const annotateMode: Mode = {
  id: 'annotate',
  icon: MessageSquareText,
  label: () => t('modes.annotate.label'),
  hint: () => t('modes.annotate.hint'),
  tools: [
    tool({ type: 'highlight', color: YELLOW }, 'text'),
    tool({ type: 'underline', color: '#1a4fc4' }, 'text'),
    tool({ type: 'strike', color: RED }, 'text'),
    tool({ type: 'note', text: '', color: YELLOW }, 'box', { size: { width: 22, height: 22 } }),
    tool({ type: 'free-text', text: '', color: RED }, 'box', { size: { width: 180, height: 20 } }),
    tool({ type: 'ink', ...OUTLINE }, 'stroke', { size: { width: 80, height: 16 } }),
    tool({ type: 'rectangle', ...OUTLINE }, 'box'),
    tool({ type: 'ellipse', ...OUTLINE }, 'box'),
    tool({ type: 'line', ...OUTLINE }, 'line'),
    tool({ type: 'arrow', ...OUTLINE }, 'line'),
    tool({ type: 'stamp', text: t('stamps.approved'), color: '#1b7a43' }, 'box', {
      size: { width: 150, height: 44 },
    }),
    tool({ type: 'link' }, 'box', { size: { width: 120, height: 18 } }),
  ],
  kinds: annotationKinds,
  existing: ({ page, annotations = [] }) =>
    annotations.map((origin) => ({
      key: `annotation ${page} ${origin.id}`,
      edit: { type: 'change-annotation', page, id: origin.id },
      origin,
    })),
};
