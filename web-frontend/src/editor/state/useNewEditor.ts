import { useState } from 'react';
import type { Input } from '../../inputs/input';
import type { Preview } from '../../preview/preview';
import { moved } from '../../viewer/boxes';
import { useReader } from '../../viewer/useReader';
import type { Edit } from '../edits';
import { newKey, pageOf, patched, withItem, type Item } from '../item';
import { detailOf, handlingOf, isTyped, kindOf, lackOf, nameOf } from '../kinds';
import { MODES } from '../modes';
import type { ModeId, Tool } from '../plugin';
import { boundsOf, boxOn, withBox } from '../shape';
import { t } from '../strings';
import { useExisting } from './useExisting';
import { useItems } from './useItems';
import { useProblems } from './useProblems';
import { useTool } from './useTool';

/** From a thing to its duplicate, in points. */
const BESIDE = { x: 12, y: 12 };

const DESCRIBED_LENGTH = 160;

export type Editor = ReturnType<typeof useNewEditor>;

interface Setup {
  input: Input;
  preview: Preview;
  opensIn: ModeId;
  announce: (text: string) => void;
}

const typingStep = (key: string) => `${key} text`;
const wordsFor = (item: Item) => ({ name: nameOf(item), detail: detailOf(item) ?? '' });

/** The edits, what is selected or in hand, and all that can be done to them. */
export function useNewEditor({ input, preview, opensIn, announce }: Setup) {
  const reading = useReader(preview);
  const { items, latest, record, back, forward, canUndo, canRedo } = useItems();
  const { tool, hold, setUp, restyle } = useTool();
  const [fillsWindow, setFillsWindow] = useState(false);
  const [modeId, setModeId] = useState(opensIn);
  const mode = MODES.find(({ id }) => id === modeId) ?? MODES[0];
  const { existing, listing } = useExisting(input, mode, reading.near);
  /** With a `caret`, its text is being typed. */
  const [choice, choose] = useState<{ key: string; caret?: number }>();

  const listed = new Set(items.map(({ key }) => key));
  const things = [...existing.filter(({ key }) => !listed.has(key)), ...items];
  const selected = things.find(({ key }) => key === choice?.key);

  function discard(key: string, step?: string) {
    record((all) => all.filter((item) => item.key !== key), step);
  }

  function put(item: Item, step?: string) {
    const untouched = existing.find(({ key }) => key === item.key);
    const isAsItWas = untouched && JSON.stringify(untouched.edit) === JSON.stringify(item.edit);
    if (isAsItWas) discard(item.key, step);
    else record((all) => withItem(all, item), step);
  }

  function select(item: Item | undefined, caret?: number) {
    const left = latest().find(({ key }) => key === choice?.key && key !== item?.key);
    if (left && isTyped(left) && lackOf(left)) discard(left.key, typingStep(left.key));
    if (item) hold(undefined);
    choose(item && { key: item.key, caret });
  }

  function insert(edit: Edit, by?: Tool, covers?: string): Item {
    const fresh = kindOf({ edit }).fresh?.(edit, latest()) ?? edit;
    const item = {
      key: newKey(),
      edit: fresh,
      tool: by?.id,
      covers: covers?.slice(0, DESCRIBED_LENGTH),
    };
    const startsTyping = isTyped(item) && lackOf(item) !== undefined;
    select(by?.repeats ? undefined : item, startsTyping ? 0 : undefined);
    put(item, typingStep(item.key));
    announce(t('said.added', { ...wordsFor(item), page: pageOf(item) }));
    return item;
  }

  function reveal(item: Item) {
    const [page, bounds] = [pageOf(item), boundsOf(item)];
    if (page && bounds) void reading.reveal({ page, ...bounds });
    else if (page && page !== reading.steps.position) reading.steps.onPosition(page);
  }

  function travelled(item: Item | undefined, way: 'undone' | 'redone') {
    if (!item) return;
    choose(choice && { key: choice.key });
    reveal(item);
    announce(t(`said.${way}`, wordsFor(item)));
  }

  return {
    ...useProblems(),
    input,
    reading,
    announce,
    listing,
    fillsWindow,
    setFillsWindow,
    /** The edits, in their order. */
    items,
    /** Those, after what the file has that this mode can select and that is still unchanged. */
    things,
    isListed: ({ key }: Item) => listed.has(key),
    selected,
    typing:
      selected && choice?.caret !== undefined ? { item: selected, caret: choice.caret } : null,
    select,
    reveal,

    mode,
    setMode: (id: ModeId) => {
      select(undefined);
      hold(undefined);
      setModeId(id);
    },
    tool,
    setUp,
    take: (next: Tool | undefined) => {
      select(undefined);
      hold(next);
    },

    record,
    put,
    /** Takes an edit out of the list. What the file has is then as it was. */
    discard,
    /** Adds an edit and selects it, unless the tool that made it repeats. */
    add: insert,
    change: (item: Item, patch: object, step = Object.keys(patch).join(' ')) => {
      if (item.tool) restyle(item.tool, patch);
      put({ ...item, edit: patched(item.edit, patch) }, `${item.key} ${step}`);
    },
    /** Deletes the thing, be it new or the file's own. */
    remove: (item: Item) => {
      const edit = item.origin && kindOf(item).deleted?.(item);
      if (edit) put({ ...item, edit });
      else discard(item.key);
      choose(undefined);
      announce(t('said.deleted', wordsFor(item)));
    },
    duplicate: (item: Item) => {
      const sheet = reading.sheets.get(pageOf(item) ?? 0);
      const box = sheet && boxOn(sheet, item);
      if (box && canDuplicate(item)) insert(withBox(sheet, item, moved(box, BESIDE, sheet)).edit);
    },

    canUndo,
    canRedo,
    undo: () => travelled(back(), 'undone'),
    redo: () => travelled(forward(), 'redone'),
  };
}

export function canDuplicate(item: Item): boolean {
  return !item.origin && !lackOf(item) && handlingOf(item) !== 'fixed' && !!boundsOf(item);
}
