import {
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
  type Announcements,
  type UniqueIdentifier,
} from '@dnd-kit/core';
import {
  arrayMove,
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import { ArrowDownAZ, GripVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '../design/Button';
import { LOCALE } from '../i18n/locale';
import { useWorkbench } from '../workbench/useWorkbench';
import { FileRow } from './FileRow';
import type { Input } from './input';

interface SortableFilesProps {
  inputs: readonly Input[];
  /** Small rows that scroll, to keep a preview in view. */
  compact?: boolean;
  /** The setting that each file has for itself. */
  children?: (input: Input, index: number) => ReactNode;
}

/** Files whose order matters, moved by pointer or keyboard. */
export function SortableFiles({ inputs, compact = false, children }: SortableFilesProps) {
  const { t } = useTranslation();
  const reorder = useWorkbench((bench) => bench.reorder);
  const sensors = useSensors(
    useSensor(PointerSensor),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates }),
  );
  const indexOf = (id: UniqueIdentifier) => inputs.findIndex((input) => input.id === id);
  const place = (moved: UniqueIdentifier, at: UniqueIdentifier = moved) => ({
    name: inputs[indexOf(moved)]?.file.name,
    position: indexOf(at) + 1,
    count: inputs.length,
  });
  const announcements: Announcements = {
    onDragStart: ({ active }) => t('files.sort.over', place(active.id)),
    onDragOver: ({ active, over }) => t('files.sort.over', place(active.id, over?.id)),
    onDragEnd: ({ active, over }) => t('files.sort.dropped', place(active.id, over?.id)),
    onDragCancel: ({ active }) => t('files.sort.dropped', place(active.id)),
  };

  function sortByName() {
    // Numeric, so that "scan 2" comes before "scan 10".
    const collator = new Intl.Collator(LOCALE, { numeric: true });
    reorder(inputs.toSorted((a, b) => collator.compare(a.file.name, b.file.name)));
  }

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{
        announcements,
        screenReaderInstructions: { draggable: t('files.sort.how') },
      }}
      onDragEnd={({ active, over }) => {
        if (over) reorder(arrayMove([...inputs], indexOf(active.id), indexOf(over.id)));
      }}
    >
      <div className="flex items-center justify-between">
        <p className="text-sm text-muted">{t('files.sort.summary', { count: inputs.length })}</p>
        <Button variant="quiet" icon={ArrowDownAZ} onClick={sortByName}>
          {t('files.sort.byName')}
        </Button>
      </div>
      <SortableContext items={[...inputs]} strategy={verticalListSortingStrategy}>
        <ol
          aria-label={t('files.list')}
          className={`space-y-2 ${compact ? 'relative max-h-68 overflow-y-auto xl:max-h-[clamp(22rem,100dvh-22rem,52rem)]' : ''}`}
        >
          {inputs.map((input, index) => (
            <SortableFile key={input.id} input={input} prominent={!compact}>
              {children?.(input, index)}
            </SortableFile>
          ))}
        </ol>
      </SortableContext>
    </DndContext>
  );
}

function SortableFile(row: { input: Input; prominent: boolean; children: ReactNode }) {
  const { input } = row;
  const { t } = useTranslation();
  const {
    setNodeRef,
    setActivatorNodeRef,
    attributes,
    listeners,
    transform,
    transition,
    isDragging,
  } = useSortable({ id: input.id, attributes: { roleDescription: t('files.sort.role') } });
  return (
    <li
      ref={setNodeRef}
      style={{ transform: transform ? `translateY(${transform.y}px)` : undefined, transition }}
      className={isDragging ? 'relative z-10 rounded-card shadow-raised' : undefined}
    >
      <FileRow
        {...row}
        handle={
          <IconButton
            ref={setActivatorNodeRef}
            icon={GripVertical}
            label={t('files.sort.move', { name: input.file.name })}
            {...attributes}
            {...listeners}
            className="-mr-2 h-11 cursor-grab! touch-none"
          />
        }
      />
    </li>
  );
}
