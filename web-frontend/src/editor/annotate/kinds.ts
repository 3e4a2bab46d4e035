import {
  Circle,
  Highlighter,
  Link,
  MessageSquareText,
  Minus,
  MoveUpRight,
  Pencil,
  Square,
  Stamp,
  StickyNote,
  Strikethrough,
  Type,
  Underline,
} from 'lucide-react';
import type { EditOf } from '../edits';
import { lookOf, type Item } from '../item';
import { Figure, MarkedLines, Patch } from '../page/standIns';
import type { Handling, Kind, Kinds, Property } from '../plugin';
import { t } from '../strings';
import { ExistingFields, propertiesOf } from './existing';
import { LinkFields } from './LinkFields';
import { StampFields, StampStandIn } from './Stamp';

export const ICONS = {
  highlight: Highlighter,
  underline: Underline,
  strike: Strikethrough,
  note: StickyNote,
  'free-text': Type,
  ink: Pencil,
  rectangle: Square,
  ellipse: Circle,
  line: Minus,
  arrow: MoveUpRight,
  stamp: Stamp,
  link: Link,
};

export type AnnotationType = keyof typeof ICONS;

const MARKUP: Property[] = ['color', 'opacity'];
const STROKED: Property[] = ['color', 'lineWidth', 'opacity'];
const FILLED: Property[] = ['color', 'fill', 'lineWidth', 'opacity'];

/** Nothing for a type that the editor does not make, such as a polygon or an attachment. */
function typeOf({ edit, origin }: Item): AnnotationType | undefined {
  const type = origin?.type ?? edit.type;
  return type in ICONS ? (type as AnnotationType) : undefined;
}

function targetOf(item: Item): string | undefined {
  const { url, toPage } = lookOf(item);
  return url ?? (toPage ? t('link.pageDetail', { page: toPage }) : undefined);
}

const common = {
  icon: (item: Item) => {
    const type = typeOf(item);
    return type ? ICONS[type] : MessageSquareText;
  },
  name: (item: Item) => {
    const type = typeOf(item);
    return type ? t(`kinds.${type}`) : t('kinds.annotation', { subtype: item.origin?.subtype });
  },
  detail: (item: Item) =>
    targetOf(item) ?? lookOf(item).text ?? lookOf(item).comment ?? item.covers,
  handling: (item: Item): Handling => {
    const type = typeOf(item);
    if (type === 'highlight' || type === 'underline' || type === 'strike') return 'fixed';
    if (type === 'stamp' && lookOf(item).image) return 'proportional';
    return type === 'note' ? 'move' : 'free';
  },
  typed: (item: Item) => typeOf(item) === 'free-text',
  outlined: (item: Item) => typeOf(item) === 'link' || item.origin?.hidden === true,
};

const markup = {
  ...common,
  properties: () => [...MARKUP, 'comment'] as const,
  StandIn: MarkedLines,
};
const stroked = { ...common, properties: () => [...STROKED, 'comment'] as const, StandIn: Figure };
const filled = { ...common, properties: () => [...FILLED, 'comment'] as const, StandIn: Figure };

const changed: Kind<EditOf<'change-annotation'>> = {
  ...common,
  properties: ({ origin }) => (origin ? propertiesOf(origin) : []),
  Properties: ExistingFields,
  deleted: ({ edit: { page, id } }) => ({ type: 'delete-annotation', page, id }),
};

export const annotationKinds: Kinds = {
  highlight: markup,
  underline: markup,
  strike: markup,
  note: {
    ...common,
    properties: () => ['text', 'color'],
    StandIn: Patch,
    lacks: ({ edit }) => (edit.text.trim() ? undefined : t('lacks.note')),
  },
  'free-text': {
    ...common,
    properties: () => ['font', 'color', 'fill', 'borderColor'],
    lacks: ({ edit }) => (edit.text.trim() ? undefined : t('lacks.text')),
  },
  ink: stroked,
  rectangle: filled,
  ellipse: filled,
  line: stroked,
  arrow: stroked,
  stamp: {
    ...common,
    properties: ({ edit }) => (edit.image ? ['opacity', 'comment'] : [...MARKUP, 'comment']),
    Properties: StampFields,
    StandIn: StampStandIn,
    lacks: ({ edit }) => ((edit.image ?? edit.text?.trim()) ? undefined : t('lacks.stamp')),
  },
  link: {
    ...common,
    Properties: LinkFields,
    lacks: ({ edit }) => ((edit.url ?? edit.toPage) ? undefined : t('lacks.link')),
  },
  'change-annotation': changed,
  'delete-annotation': {
    ...common,
    name: (item) => t('kinds.deleted', { name: common.name(item) }),
    typed: () => false,
    isGone: () => true,
  },
};
