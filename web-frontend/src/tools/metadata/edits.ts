export const FIELDS = [
  'title',
  'author',
  'subject',
  'keywords',
  'creator',
  'producer',
  'created',
  'language',
] as const;

export type Field = (typeof FIELDS)[number];

export interface CustomField {
  name: string;
  value: string;
}

/** What the tool answers to `read`. */
export interface Metadata extends Record<Field, string> {
  modified: string;
  custom: CustomField[];
  hasXmp: boolean;
}

/** Only what the user has touched is sent, so the rest stays exactly as the file has it. */
export interface MetadataSettings {
  action: 'set' | 'remove';
  fields: Partial<Record<Field, string>>;
  /** New values for the file's own custom fields. */
  changed: readonly CustomField[];
  added: readonly CustomField[];
}

export const UNEDITED = { fields: {}, changed: [], added: [] };

export function changesOf({ fields, changed, added }: MetadataSettings) {
  const custom = [...changed, ...added.filter(({ value }) => value)];
  return custom.length > 0 ? { ...fields, custom } : fields;
}
