import { createElement, useEffect, useRef, useState, type KeyboardEvent } from 'react';
import { centreOf } from '../../../viewer/geometry';
import { onSheet, placeOn, type Sheet } from '../../../viewer/sheet';
import { usePainted } from '../../page/painted';
import { pt } from '../../page/pt';
import { ProblemMark } from '../../panel/ItemProblems';
import { t } from '../../signature/strings';
import { useEditor } from '../../useEditor';
import { choiceLabel, isBlank, labelOf, type Field } from '../form';
import { ChoiceControl, TextControl, TickControl } from './controls';
import type { Spot } from './tabOrder';
import { useFilling } from './useFilling';
import { useStop } from './useStop';
import { itemAt } from './values';

function controlFor({ kind, editable }: Field) {
  if (kind === 'text' || editable) return TextControl;
  return kind === 'combo' || kind === 'list' ? ChoiceControl : TickControl;
}

export function nameOf({ field, widget }: Spot): string {
  const label = labelOf(field);
  const isOneOfSeveral = field.kind === 'radio' || (field.choices?.length ?? 0) > 1;
  if (widget.choice === undefined || !isOneOfSeveral) return label;
  return t('fill.choiceOf', { label, choice: choiceLabel(field, widget.choice) });
}

/**
 * A real control over a widget. The engine's picture shows through it, except while it is lit:
 * while it is being written in, and until that picture has caught up.
 */
export function FieldBox({ spot, sheet }: { spot: Spot; sheet: Sheet }) {
  const { field, widget } = spot;
  const { items, problemsOf, reading } = useEditor();
  const { valueOf, setValue, awaited } = useFilling();
  const box = useRef<HTMLDivElement>(null);
  const stop = useStop(spot, box);
  const [hasFocus, setFocus] = useState(false);

  const control = controlFor(field);
  const value = valueOf(field);
  const [item, painted] = [itemAt(items, spot), itemAt(usePainted(), spot)];
  const isLit = item !== painted || (hasFocus && control !== TickControl && !field.readOnly);
  const isRefused = item !== undefined && problemsOf(item)?.failure !== undefined;

  const { width } = reading.stack;
  useEffect(() => {
    if (box.current?.contains(document.activeElement))
      box.current.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [width]);

  function onKeyDown(event: KeyboardEvent) {
    const clears = control !== TextControl && /^(Delete|Backspace)$/.test(event.key);
    if (clears) setValue(field, null);
    else stop.onKeyDown(event);
  }

  const [a, b] = sheet.fromUserSpace;
  const pageTurn = Math.round((Math.atan2(b, a) * 180) / Math.PI);
  const { rotation = pageTurn } = widget;
  const size = rotation % 180 === 0 ? widget : { width: widget.height, height: widget.width };
  const middle = { ...centreOf(onSheet(sheet, widget)), width: 0, height: 0 };
  const state = field.readOnly ? t('fill.readOnly') : field.required && t('fill.required');
  const tint = field.readOnly
    ? 'cursor-not-allowed bg-on-paper/10 *:cursor-not-allowed'
    : 'bg-pen/10 hover:bg-pen/20';
  const isWanting = isRefused || (field.required && !field.readOnly && isBlank(value));
  return (
    <div
      style={{
        ...placeOn(sheet, middle),
        width: pt(size.width),
        height: pt(size.height),
        rotate: `${pageTurn - rotation}deg`,
      }}
      className="absolute -translate-1/2"
    >
      <div
        ref={box}
        data-lit={isLit || undefined}
        title={[nameOf(spot), state].filter(Boolean).join('\n')}
        className={`group pointer-events-auto relative flex size-full scroll-m-6 overflow-clip outline-pen focus-within:outline-2 ${isLit ? 'bg-paper text-blackout' : `text-transparent ${tint}`} ${isWanting ? 'ring-1 ring-mark' : ''}`}
      >
        {createElement(control, {
          ...{ field, widget, size, value },
          // Keys that come while the next field's page is being fetched are not meant for this one.
          onChange: (next) => {
            if ((awaited ?? spot) === spot) setValue(field, next);
          },
          shared: {
            ...stop,
            'aria-label': nameOf(spot),
            'aria-required': field.kind !== 'radio' && field.required ? true : undefined,
            'aria-invalid': isRefused || undefined,
            onKeyDown,
            onFocus: () => {
              stop.onFocus();
              setFocus(true);
            },
            onBlur: () => setFocus(false),
          },
        })}
      </div>
      {item && (
        <ProblemMark
          item={item}
          className="pointer-events-auto absolute -top-3 -right-3 z-10 rounded-full bg-surface p-0.5 shadow-paper"
        />
      )}
    </div>
  );
}
