import {
  Check,
  Circle,
  Eraser,
  Image,
  Minus,
  MoveUpRight,
  Pilcrow,
  Square,
  Type,
  X,
} from 'lucide-react';
import type { EditOf } from '../edits';
import type { Item } from '../item';
import { Patch, Picture } from '../page/standIns';
import type { Kinds } from '../plugin';
import { t } from '../strings';
import { ImageFields, NotRedaction, ParagraphFields, ShapeStandIn } from './parts';

export type Shape = EditOf<'add-shape'>['shape'];

export const ICONS = {
  'add-text': Type,
  'add-image': Image,
  check: Check,
  cross: X,
  rectangle: Square,
  ellipse: Circle,
  line: Minus,
  arrow: MoveUpRight,
  'white-out': Eraser,
};

/** In letters. */
const LEAD_IN = 12;

const named = (id: keyof typeof ICONS) => ({ icon: () => ICONS[id], name: () => t(`kinds.${id}`) });

/** Starts a few words before the first change, which may be far down a paragraph. */
function fromChange(text: string, old: string): string {
  let same = 0;
  while (same < text.length && text[same] === old[same]) same++;
  const start = text === old ? 0 : text.lastIndexOf(' ', same - LEAD_IN) + 1;
  return start > 0 ? `…${text.slice(start)}` : text;
}

const image = {
  icon: () => Image,
  name: () => t('kinds.image'),
  handling: () => 'proportional' as const,
  Properties: ImageFields,
  StandIn: Picture,
  deleted: ({ edit: { page, id } }: Item<EditOf<'move-image' | 'replace-image'>>) =>
    ({ type: 'delete-image', page, id }) as const,
};

export const contentKinds: Kinds = {
  'add-text': {
    ...named('add-text'),
    handling: () => 'width',
    properties: () => ['font', 'color'],
    typed: () => true,
    lacks: ({ edit }) => (edit.text.trim() ? undefined : t('lacks.text')),
  },
  'add-image': {
    ...named('add-image'),
    handling: () => 'proportional',
    properties: () => ['opacity'],
    StandIn: Picture,
  },
  'add-shape': {
    icon: ({ edit }) => ICONS[edit.shape],
    name: ({ edit }) => t(`kinds.${edit.shape}`),
    handling: ({ edit: { shape } }) =>
      shape === 'check' || shape === 'cross' ? 'proportional' : 'free',
    properties: ({ edit: { shape } }) =>
      shape === 'rectangle' || shape === 'ellipse'
        ? ['color', 'fill', 'lineWidth', 'opacity']
        : ['color', 'lineWidth', 'opacity'],
    StandIn: ShapeStandIn,
  },
  'white-out': {
    ...named('white-out'),
    properties: () => ['color'],
    Properties: NotRedaction,
    StandIn: Patch,
    outlined: () => true,
  },
  'change-text': {
    icon: () => Pilcrow,
    name: ({ edit }) =>
      edit.text ? t('kinds.paragraph') : t('kinds.deleted', { name: t('kinds.paragraph') }),
    detail: ({ edit, origin }) =>
      edit.text ? fromChange(edit.text, origin?.text ?? '') : origin?.text,
    handling: () => 'width',
    properties: () => ['fontSize', 'color'],
    Properties: ParagraphFields,
    typed: () => true,
    deleted: ({ edit: { page, id } }) => ({ type: 'change-text', page, id, text: '' }),
    isGone: ({ edit }) => edit.text === '',
  },
  'move-image': image,
  'replace-image': { ...image, name: () => t('kinds.replace-image') },
  'delete-image': {
    icon: () => Image,
    name: () => t('kinds.deleted', { name: t('kinds.image') }),
    isGone: () => true,
  },
};
