import { t } from 'i18next';
import { paperOf, toMillimetres } from '../../controls/paper';
import { parseTimestamp } from '../../engine/timestamp';
import { METADATA_FIELDS, type Inspection } from './inspection';

type Row = readonly [term: string, detail: string];

const COUNTS = [
  'bookmarks',
  'links',
  'annotations',
  'namedDestinations',
  'formFields',
  'signatures',
] as const;
const FLAGS = ['tagged', 'pageLabels', 'javascript', 'linearized'] as const;

const yesOrNo = (value: boolean) => (value ? t('inspect.yes') : t('inspect.no'));
const listed = (items: readonly string[]) => items.join(', ') || t('inspect.none');

/** An inspection in words, without the sections that would be empty. */
export function sectionsOf(report: Inspection): { title: string; rows: Row[] }[] {
  return [
    { title: t('inspect.file'), rows: fileRows(report) },
    { title: t('inspect.properties'), rows: metadataRows(report) },
    { title: t('inspect.contents'), rows: contentRows(report) },
    { title: t('inspect.pageSizes'), rows: report.pageSizes.map(pageSizeRow) },
    {
      title: t('inspect.fonts'),
      rows: report.fonts.map(({ name, type, embedded }): Row => [
        name,
        embedded ? t('inspect.embedded', { type }) : t('inspect.notEmbedded', { type }),
      ]),
    },
    {
      title: t('inspect.attachments'),
      rows: report.attachments.map(({ name, size }): Row => [
        name,
        size === null ? t('inspect.unknownSize') : t('files.size', { size }),
      ]),
    },
  ].filter(({ rows }) => rows.length > 0);
}

function fileRows({ encryption, ...report }: Inspection): Row[] {
  const rows: Row[] = [
    [t('inspect.name'), report.filename],
    [t('inspect.length'), t('files.pagesAndSize', { count: report.pageCount, size: report.size })],
    [t('inspect.version'), report.version],
    [t('inspect.conformance'), listed(report.conformance)],
    [t('inspect.damage'), listed(report.repairs)],
    [t('inspect.encryption'), encryption ? t('inspect.cipher', encryption) : t('inspect.none')],
  ];
  return encryption ? [...rows, [t('inspect.permissions'), listed(encryption.permissions)]] : rows;
}

function metadataRows({ metadata }: Inspection): Row[] {
  return METADATA_FIELDS.flatMap((field): Row[] => {
    const value = metadata[field];
    if (!value) return [];
    const isDate = field === 'created' || field === 'modified';
    return [[t(`inspect.${field}`), isDate ? readableDate(value) : value]];
  });
}

/** A date that the engine could not make sense of is shown as the file has it. */
function readableDate(text: string): string {
  const millis = parseTimestamp(text);
  return millis === null ? text : t('inspect.date', { date: new Date(millis) });
}

function contentRows(report: Inspection): Row[] {
  return [
    ...COUNTS.map((key): Row => [t(`inspect.${key}`), t('inspect.number', { value: report[key] })]),
    ...FLAGS.map((key): Row => [t(`inspect.${key}`), yesOrNo(report[key])]),
    [t('inspect.xfa'), t(`inspect.xfaKind.${report.xfa}`)],
    [t('inspect.layers'), listed(report.layers)],
  ];
}

function pageSizeRow({ width, height, rotation, pages }: Inspection['pageSizes'][number]): Row {
  const paper = paperOf(width, height);
  const description = [
    paper && t(`controls.papers.${paper}`),
    t('inspect.millimetres', { width: toMillimetres(width), height: toMillimetres(height) }),
    rotation !== 0 && t('inspect.rotated', { rotation }),
  ];
  return [t('inspect.onPages', { pages }), description.filter(Boolean).join(' · ')];
}
