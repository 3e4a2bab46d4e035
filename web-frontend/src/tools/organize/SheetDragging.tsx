import {
  DndContext,
  DragOverlay,
  MouseSensor,
  pointerWithin,
  TouchSensor,
  useDraggable,
  useDroppable,
  useSensor,
  useSensors,
  type Announcements,
} from '@dnd-kit/core';
import { createContext, use, useState, type ReactNode } from 'react';
import type { Organizer } from './useOrganizer';

// The organizer announces a move itself, whether a pointer or the keyboard made it.
const silent = () => undefined;
const announcements: Announcements = {
  onDragStart: silent,
  onDragOver: silent,
  onDragEnd: silent,
  onDragCancel: silent,
};

/** The index of the first sheet that is being dragged. */
const DragOrigin = createContext(0);

interface SheetDraggingProps {
  organizer: Organizer;
  pictureOf: (index: number) => ReactNode;
  children: ReactNode;
}

/** Sheets stay put during a drag and a bar marks the gap, since most of them are not in the DOM. */
export function SheetDragging({ organizer, pictureOf, children }: SheetDraggingProps) {
  const [held, setHeld] = useState<number | null>(null);
  const group = held === null ? null : organizer.groupAt(held);
  // Short of these, the gesture is a click or a scroll.
  const sensors = useSensors(
    useSensor(MouseSensor, { activationConstraint: { distance: 6 } }),
    useSensor(TouchSensor, { activationConstraint: { delay: 250, tolerance: 8 } }),
  );
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={pointerWithin}
      accessibility={{ announcements, screenReaderInstructions: { draggable: '' } }}
      onDragStart={({ active }) => setHeld(indexOf(active.id))}
      onDragCancel={() => setHeld(null)}
      onDragEnd={({ over }) => {
        if (held !== null && group && over) organizer.move(held, group, indexOf(over.id));
        setHeld(null);
      }}
    >
      <DragOrigin value={group ? organizer.sheets.findIndex(({ key }) => group.has(key)) : 0}>
        {children}
      </DragOrigin>
      <DragOverlay dropAnimation={null}>
        {held !== null && group && (
          <div className="relative scale-75 rotate-3 cursor-grabbing drop-shadow-xl">
            {pictureOf(held)}
            {group.size > 1 && (
              <span className="absolute -top-2 right-2 rounded-full bg-accent px-3 py-1 font-semibold text-on-accent">
                {group.size}
              </span>
            )}
          </div>
        )}
      </DragOverlay>
    </DndContext>
  );
}

// dnd-kit takes an id of 0 for none.
const idOf = (index: number) => index + 1;
const indexOf = (id: string | number) => Number(id) - 1;

export function DraggableSheet({ index, children }: { index: number; children: ReactNode }) {
  const { setNodeRef: drag, listeners, isDragging } = useDraggable({ id: idOf(index) });
  const { setNodeRef: drop, isOver } = useDroppable({ id: idOf(index) });
  const side = use(DragOrigin) < index ? '-right-1.5' : '-left-1.5';
  return (
    <div ref={drop} className="relative h-full">
      <div ref={drag} {...listeners} className={`h-full ${isDragging ? 'opacity-30' : ''}`}>
        {children}
      </div>
      {isOver && !isDragging && (
        <div className={`absolute inset-y-2 w-1 rounded-full bg-accent ${side}`} />
      )}
    </div>
  );
}
