import {
  CircleDot,
  List,
  PenLine,
  SquareCheck,
  SquareChevronDown,
  TextCursorInput,
} from 'lucide-react';
import type { Tool } from '../../plugin';
import { t } from '../../signature/strings';
import type { FieldKind } from '../form';
import { nextName } from './names';

/** Sizes are those that a click makes, in points. */
export const KINDS = {
  text: { icon: TextCursorInput, size: { width: 160, height: 20 } },
  checkbox: { icon: SquareCheck, size: { width: 14, height: 14 } },
  radio: { icon: CircleDot, size: { width: 14, height: 14 } },
  combo: { icon: SquareChevronDown, size: { width: 140, height: 20 } },
  list: { icon: List, size: { width: 140, height: 60 } },
  signature: { icon: PenLine, size: { width: 180, height: 44 } },
} satisfies Record<FieldKind, Pick<Tool, 'icon' | 'size'>>;

export function fieldTool(kind: FieldKind, takenNames: readonly string[]): Tool {
  const choice = (number: number) => t('fields.choice', { number });
  return {
    ...KINDS[kind],
    id: `field ${kind}`,
    label: () => t(`fields.kinds.${kind}`),
    gesture: 'box',
    // The buttons that are placed in one go make a group.
    repeats: kind === 'radio',
    edit: {
      type: 'add-field',
      kind,
      name: nextName(t(`fields.names.${kind}`), takenNames),
      borderColor: '#000000',
      ...(kind === 'radio' && { choice: choice(1) }),
      ...((kind === 'combo' || kind === 'list') && { choices: [1, 2, 3].map(choice) }),
    },
  };
}
