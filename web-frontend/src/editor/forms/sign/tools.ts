import { CalendarDays, CaseUpper, Signature } from 'lucide-react';
import type { Tool } from '../../plugin';
import { fitted, type Autograph, type AutographKind } from '../../signature/autograph';
import { t } from '../../signature/strings';
import { dayOf, usualFormat } from './dates';

export const ICONS = { signature: Signature, initials: CaseUpper, date: CalendarDays };

/** In points: about what a hand writes. */
const ROOMS = {
  signature: { x: 0, y: 0, width: 160, height: 40 },
  initials: { x: 0, y: 0, width: 54, height: 26 },
};

export function autographTool(type: AutographKind, autograph?: Autograph): Tool {
  return {
    id: type,
    icon: ICONS[type],
    label: () => t(`sign.kinds.${type}`),
    gesture: 'box',
    // So that "Sign here" can take it.
    keepsLayer: type === 'signature',
    edit: { type, ...autograph?.likeness },
    size: autograph && fitted(autograph.aspect, ROOMS[type]),
  };
}

export const dateTool: Tool = {
  id: 'date',
  icon: ICONS.date,
  label: () => t('sign.kinds.date'),
  gesture: 'box',
  edit: { type: 'date' },
  size: { width: 110, height: 14.4 },
  ask: () =>
    Promise.resolve({
      edit: { type: 'date', date: dayOf(new Date()), format: usualFormat(), align: 'center' },
    }),
};
