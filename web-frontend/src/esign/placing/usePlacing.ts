import { useRef, useState } from 'react';
import { centredOn, moved, within } from '../../viewer/boxes';
import { contains, type Point, type Rect } from '../../viewer/geometry';
import { regionOf, onSheet, sheetOf, type Sheet } from '../../viewer/sheet';
import type { Reading } from '../../viewer/useReader';
import type { Field, FieldType, Paper } from '../envelope';
import { t } from '../strings';
import { pageInPart, aligned, freeKey, pageInFile, type Side } from './arrange';
import { KINDS } from './kinds';

const COPY_OFFSET = { x: 0, y: 24 };
const MARGIN = 28;

export type Placing = ReturnType<typeof usePlacing>;

/** The fields as they are being laid out, and all that can be done to them. */
export function usePlacing(
  paper: Paper,
  reading: Reading,
  fields: Field[],
  setFields: (fields: Field[], step?: string) => void,
) {
  const [keys, setKeys] = useState<readonly string[]>([]);
  const [recipient, setRecipient] = useState(1);
  const copied = useRef<{ field: Field; box: Rect }[]>([]);
  const chosen = fields.filter(({ key }) => keys.includes(key));

  const sheetUnder = (field: Field) => reading.sheets.get(pageInFile(field, paper.documents) ?? 0);
  const put = (field: Field, sheet: Sheet, box: Rect): Field => ({
    ...field,
    ...regionOf(sheet, box),
    ...pageInPart(sheet.page, paper.documents),
  });
  const boxes = chosen.flatMap((field) => {
    const sheet = sheetUnder(field);
    return sheet ? [{ field, sheet, box: onSheet(sheet, field) }] : [];
  });

  function append(more: Field[]) {
    const all = more.reduce(
      (sofar, field) => [...sofar, { ...field, key: freeKey(field.type, sofar) }],
      fields,
    );
    setFields(all);
    setKeys(all.slice(fields.length).map(({ key }) => key));
  }

  function add(type: FieldType, sheet: Sheet, centre: Point, everyPage = false) {
    const { width, height } = KINDS[type];
    const group =
      type === 'radio'
        ? (chosen.find((one) => one.type === type)?.group ?? freeKey(type, fields))
        : '';
    const choices = type === 'dropdown' ? t('placing.firstChoices', { returnObjects: true }) : [];
    const blank = {
      key: '',
      type,
      recipient,
      document: 1,
      page: 1,
      x: 0,
      y: 0,
      width,
      height,
      required: type !== 'checkbox',
      everyPage,
      label: '',
      group,
      choices,
    };
    append([put(blank, sheet, centredOn(centre, { width, height }, sheet))]);
  }

  /** Gives each chosen field a new box on its own page. */
  function reshape(boxFor: (box: Rect, sheet: Sheet) => Rect, step?: string) {
    const changed = boxes.map(({ field, sheet, box }) => put(field, sheet, boxFor(box, sheet)));
    setFields(
      fields.map((field) => changed.find(({ key }) => key === field.key) ?? field),
      step,
    );
  }

  /** So that one does not hide another. */
  function freeSpot(sheet: Sheet, from: Point, step: Point): Point {
    const taken = fields
      .filter((field) => sheetUnder(field) === sheet)
      .map((field) => onSheet(sheet, field));
    let spot = from;
    while (taken.some((box) => contains(box, spot)))
      spot = { x: spot.x + step.x, y: spot.y + step.y };
    return spot;
  }

  const inView = () => reading.placeAt({ x: 0.5, y: 0.4 });

  return {
    reading,
    fields,
    chosen,
    recipient,
    setRecipient,
    sheetUnder,
    add,
    reshape,
    choose: setKeys,
    addInView(type: FieldType) {
      const place = inView();
      if (place) add(type, place.sheet, freeSpot(place.sheet, place.point, { x: 0, y: 44 }));
    },
    addInitialsEverywhere() {
      const { sheet } = inView() ?? {};
      const { width, height } = KINDS.initials;
      if (!sheet) return;
      const corner = { x: sheet.width - MARGIN - width / 2, y: sheet.height - MARGIN - height / 2 };
      add(
        'initials',
        sheet,
        {
          ...corner,
          x: corner.x - (width + 6) * fields.filter(({ everyPage }) => everyPage).length,
        },
        true,
      );
    },
    edit: (changes: Partial<Field>, step?: string) =>
      setFields(
        fields.map((field) => (keys.includes(field.key) ? { ...field, ...changes } : field)),
        step,
      ),
    remove: () => setFields(fields.filter(({ key }) => !keys.includes(key))),
    align: (side: Side) =>
      reshape((box, sheet) =>
        moved(
          aligned(
            box,
            side,
            boxes.map((one) => one.box),
          ),
          { x: 0, y: 0 },
          sheet,
        ),
      ),
    duplicate: () =>
      append(
        boxes.map(({ field, sheet, box }) =>
          put(
            field,
            sheet,
            moved(box, { x: 0, y: Math.max(COPY_OFFSET.y, box.height + 4) }, sheet),
          ),
        ),
      ),
    copy: () => void (copied.current = boxes),
    paste() {
      const { sheet } = inView() ?? {};
      if (sheet)
        append(
          copied.current.map(({ field, box }) =>
            put(
              field,
              sheet,
              moved(box, sheetUnder(field) === sheet ? COPY_OFFSET : { x: 0, y: 0 }, sheet),
            ),
          ),
        );
    },
    /** One that lies off its page is first brought onto the nearest. */
    async show(key: string) {
      const field = fields.find((one) => one.key === key);
      if (!field) return;
      const sheet = await sheetOf(
        reading.preview,
        pageInFile(field, paper.documents) ?? reading.preview.pageCount,
      );
      const brought = put(
        field,
        sheet,
        within(moved(onSheet(sheet, field), { x: 0, y: 0 }, sheet), sheet),
      );
      setFields(fields.map((one) => (one === field ? brought : one)));
      setKeys([key]);
      await reading.reveal({ ...brought, page: sheet.page });
    },
  };
}
