import {
  AtSign,
  CalendarDays,
  CaseUpper,
  CircleDot,
  Hash,
  ListCollapse,
  Signature,
  SquareCheck,
  Type,
  User,
  type LucideIcon,
} from 'lucide-react';
import type { FieldType } from '../envelope';

/** What a palette button carries while it is dragged. */
export const DRAGGED_TYPE = 'application/x-pdfworks-field';

export const KINDS: Record<FieldType, { icon: LucideIcon; width: number; height: number }> = {
  signature: { icon: Signature, width: 160, height: 40 },
  initials: { icon: CaseUpper, width: 50, height: 28 },
  name: { icon: User, width: 140, height: 18 },
  email: { icon: AtSign, width: 160, height: 18 },
  date: { icon: CalendarDays, width: 80, height: 18 },
  text: { icon: Type, width: 140, height: 18 },
  number: { icon: Hash, width: 80, height: 18 },
  checkbox: { icon: SquareCheck, width: 14, height: 14 },
  radio: { icon: CircleDot, width: 14, height: 14 },
  dropdown: { icon: ListCollapse, width: 120, height: 18 },
};

/** Each is dark enough for text on paper, which is white in both themes. */
const INKS = ['#2446d4', '#a3420b', '#11663f', '#8325a8', '#0b6278', '#a81d5a'];

export const inkOfRecipient = (place: number) => INKS[(place - 1) % INKS.length] ?? '#595d69';
