import { LOCALE } from '../i18n/locale';

/** A null limit is no limit. */
export interface Plan {
  key: string;
  name: string;
  priceCents: number;
  isPerSeat: boolean;
  fileBytes: number;
  tasks: number | null;
  taskPeriod: 'day' | 'month';
  /** For each task beyond those, in tenths of a cent. Null where none may run. */
  overageMills: number | null;
  /** A month. */
  envelopes: number | null;
  historyDays: number;
  /** The most items in a batch on the server. */
  batchSize: number;
}

export interface Usage {
  plan: Plan;
  periodEnd: string;
  tasksUsed: number;
  ocrPages: number;
  envelopesUsed: number;
  overageMills: number;
  /** Why no server task can start. */
  refusal: { code: string; message: string } | null;
}

export function tasksLeft({ plan, tasksUsed }: Usage): number {
  return Math.max((plan.tasks ?? Infinity) - tasksUsed, 0);
}

/** As the price list and the server's refusals have it: in powers of 1,024. */
export function fileLimitOf({ fileBytes }: Plan): string {
  const megabytes = fileBytes / 2 ** 20;
  const [count, unit] = megabytes < 1024 ? [megabytes, 'megabyte'] : [megabytes / 1024, 'gigabyte'];
  return count.toLocaleString(LOCALE, { style: 'unit', unit });
}
