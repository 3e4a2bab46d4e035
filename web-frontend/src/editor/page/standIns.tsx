/** Light likenesses of edits, for the moment until the engine has drawn them. */
import type { ReactNode } from 'react';
import type { Rect } from '../../viewer/geometry';
import type { Sheet } from '../../viewer/sheet';
import { lookOf, type Item } from '../item';
import { boundsOf, boxOn, pointsOf } from '../shape';
import { pt } from './pt';

interface StandInProps {
  item: Item;
  sheet: Sheet;
}

/** Draws in user space, from a frame's corner. */
function UserSpace({ item, sheet, children }: StandInProps & { children: ReactNode }) {
  const { x = 0, y = 0 } = boxOn(sheet, item) ?? {};
  const [a, b] = sheet.fromUserSpace;
  const unit = Math.hypot(a, b);
  const { color = '#000000', fill = 'none', lineWidth = 1, opacity } = lookOf(item);
  return (
    <svg
      viewBox={`${x} ${y} ${sheet.width} ${sheet.height}`}
      style={{ width: pt(sheet.width / unit), height: pt(sheet.height / unit), opacity }}
      className="absolute max-w-none overflow-visible"
    >
      <g
        transform={`matrix(${sheet.fromUserSpace.join(' ')})`}
        {...{ fill, stroke: color, strokeWidth: lineWidth }}
        strokeLinecap="round"
        strokeLinejoin="round"
      >
        {children}
      </g>
    </svg>
  );
}

export function Figure({ item, sheet }: StandInProps) {
  const { edit } = item;
  const shape = edit.type === 'add-shape' ? edit.shape : edit.type;
  const { x, y, width, height } = boundsOf(item) ?? { x: 0, y: 0, width: 0, height: 0 };
  const lines =
    edit.type === 'ink' ? edit.paths : 'points' in edit && edit.points ? [edit.points] : [];
  return (
    <UserSpace {...{ item, sheet }}>
      {shape === 'rectangle' && <rect {...{ x, y, width, height }} />}
      {shape === 'ellipse' && (
        <ellipse cx={x + width / 2} cy={y + height / 2} rx={width / 2} ry={height / 2} />
      )}
      {[...lines, ...(shape === 'arrow' ? lines.map(headOf) : [])].map((line, index) => (
        <polyline key={index} points={line.join(' ')} fill="none" />
      ))}
    </UserSpace>
  );
}

function headOf(line: readonly number[]): number[] {
  const [from, to] = pointsOf(line);
  if (!from || !to) return [];
  const back = Math.atan2(from.y - to.y, from.x - to.x);
  const barb = (side: number) => [
    to.x + 9 * Math.cos(back + side),
    to.y + 9 * Math.sin(back + side),
  ];
  return [...barb(0.45), to.x, to.y, ...barb(-0.45)];
}

/** The lines that a highlight, an underline or a strike runs along. */
export function MarkedLines({ item, sheet }: StandInProps) {
  const boxes: readonly Rect[] = 'boxes' in item.edit ? item.edit.boxes : [];
  return (
    <UserSpace {...{ item, sheet }}>
      {boxes.map((box, index) => (
        <rect key={index} {...box} stroke="none" fill={lookOf(item).color} fillOpacity={0.35} />
      ))}
    </UserSpace>
  );
}

export function Picture({ item }: StandInProps) {
  const { image, opacity } = lookOf(item);
  if (!image) return <div className="size-full bg-pen/10" />;
  return <img src={image} alt="" style={{ opacity }} className="size-full" />;
}

export function Patch({ item }: StandInProps) {
  return <div className="size-full" style={{ background: lookOf(item).color ?? '#ffffff' }} />;
}
