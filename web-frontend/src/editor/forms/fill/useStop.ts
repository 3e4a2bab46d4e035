import { useEffect, type KeyboardEvent, type RefObject } from 'react';
import { READER_ZOOMS } from '../../../viewer/zoom';
import { useEditor } from '../../useEditor';
import type { Spot } from './tabOrder';
import { useFilling } from './useFilling';

/** On a phone, a page that fits the width is too small to write on. */
const LEGIBLE_PIXELS_A_POINT = 1.2;

/**
 * Makes the control in `box` a stop in the form's tab order. The browser cannot follow that order,
 * since only the pages near the view exist. It sees one stop, and takes Tab over at either end.
 */
export function useStop(spot: Spot, box: RefObject<HTMLElement | null>) {
  const { reading, select } = useEditor();
  const { stops, current, awaited, arriveAt, goTo, neighbour } = useFilling();

  const isAwaited = spot === awaited;
  useEffect(() => {
    const control = box.current?.querySelector<HTMLElement>('[tabindex]');
    if (!isAwaited || !control) return;
    control.focus();
    if (control instanceof HTMLInputElement) control.select();
    arriveAt(spot);
  }, [isAwaited, box, spot, arriveAt]);

  function enlarge() {
    const sheet = reading.sheets.get(spot.widget.page);
    if (!sheet || reading.zoom !== 1 || !matchMedia('(pointer: coarse)').matches) return;
    const wanted = (LEGIBLE_PIXELS_A_POINT * sheet.width) / reading.stack.width;
    if (wanted > 1) reading.setZoom(READER_ZOOMS.find((zoom) => zoom >= wanted) ?? 1);
  }

  const isNear = ({ widget }: Spot) => reading.near.includes(widget.page);
  const entry = current && isNear(current) ? current : stops.find(isNear);
  return {
    tabIndex: spot === entry ? 0 : -1,
    onFocus: () => {
      arriveAt(spot);
      select(undefined);
      if (spot.field.kind === 'text') enlarge();
    },
    onKeyDown: (event: KeyboardEvent) => {
      const { key, target, shiftKey, nativeEvent } = event;
      if (nativeEvent.isComposing) return;
      if (key === 'Escape') reading.focus();
      const movesOn = key === 'Tab' || (key === 'Enter' && target instanceof HTMLInputElement);
      const next = movesOn && neighbour(shiftKey ? -1 : 1);
      if (!next) return;
      event.preventDefault();
      goTo(next);
    },
  };
}
