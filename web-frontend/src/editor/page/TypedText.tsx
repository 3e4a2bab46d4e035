import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import { secretField } from '../../design/secret';
import type { Size } from '../../preview/painters';
import type { Sheet } from '../../viewer/sheet';
import { lookOf, type Item } from '../item';
import { nameOf } from '../kinds';
import { fontStyleOf } from '../lettering';
import { turnOn } from '../shape';
import { useEditor } from '../useEditor';
import { liftedKey, usePainted } from './painted';
import { pt } from './pt';

interface TypedTextProps {
  item: Item;
  sheet: Sheet;
  box: Size;
  /** Where it is not, it still gives its frame the height that the text has grown to. */
  isShown: boolean;
}

const FLOW = 'whitespace-pre-wrap wrap-anywhere';

const isPale = (color: string) =>
  [1, 3, 5].every((at) => parseInt(color.slice(at, at + 2), 16) > 0xb0);

/** An item's text in the browser's fonts: where it is typed, and until the engine has set it. */
export function TypedText({ item, sheet, box, isShown }: TypedTextProps) {
  const { typing } = useEditor();
  const isLifted = usePainted().some(({ key }) => key === liftedKey(item.key));
  const { text = '', color = '#000000', fill, lines } = lookOf(item);
  const turn = turnOn(sheet, item);
  const sideways = turn % 180 !== 0 && {
    position: 'absolute' as const,
    left: '50%',
    top: '50%',
    translate: '-50% -50%',
    width: pt(box.height),
    minHeight: pt(box.width),
  };
  const isTyping = typing?.item.key === item.key;
  // Neither the file's own text, while the picture still has it, nor the lines below may shine through.
  const hides = item.origin && (!isLifted || isTyping);
  const paper = isPale(color) ? 'var(--color-on-paper)' : 'var(--color-paper)';
  const background = fill ?? (hides ? paper : undefined);
  const isOneLine = lines === 1 && text === item.origin?.text;
  return (
    <div
      style={{ ...fontStyleOf(item), background, rotate: `${turn}deg`, ...sideways }}
      className={`relative ${isOneLine ? 'w-max min-w-full' : ''} ${isShown ? '' : 'invisible'}`}
    >
      <div aria-hidden dir="auto" className={`${FLOW} ${isTyping ? 'invisible' : ''}`}>
        {text}
        {'\u200b'}
      </div>
      {isTyping && <Field item={typing.item} caret={typing.caret} />}
    </div>
  );
}

function Field({ item, caret }: { item: Item; caret: number }) {
  const { change, select, reading } = useEditor();
  const field = useRef<HTMLTextAreaElement>(null);
  const text = lookOf(item).text ?? '';
  const enter = useEffectEvent(() => {
    const at = Math.min(caret, text.length);
    field.current?.focus({ preventScroll: true });
    field.current?.setSelectionRange(at, at);
  });
  useLayoutEffect(() => enter(), []);

  return (
    <textarea
      ref={field}
      {...secretField}
      dir="auto"
      aria-label={nameOf(item)}
      value={text}
      onChange={({ target }) => change(item, { text: target.value })}
      onPointerDown={(event) => event.stopPropagation()}
      onKeyDown={(event) => {
        const isDone =
          event.key === 'Escape' || (event.key === 'Enter' && (event.ctrlKey || event.metaKey));
        if (!isDone || event.nativeEvent.isComposing) return;
        reading.focus();
        if (text === '') select(undefined);
      }}
      // Another window may have the focus for a while, and an empty box may be given a font first.
      onBlur={({ target }) => {
        if (document.activeElement !== target && text !== '') select(item);
      }}
      className={`absolute inset-0 size-full cursor-text resize-none overflow-hidden [text-align:inherit] outline-none! select-text ${FLOW}`}
    />
  );
}
