import { readdirSync, readFileSync } from 'node:fs';

const SAMPLE_MILLIS = 50;

/** In bytes, at the moment when the two together were at their most. */
export interface Peak {
  server: number;
  sandboxes: number;
}

/** Samples resident memory while the work runs. The database and Redis are left out. */
export async function peakDuring(server: number, work: () => Promise<unknown>): Promise<Peak> {
  let peak = { server: 0, sandboxes: 0 };
  const timer = setInterval(() => {
    const sandboxes = descendantsOf(server)
      .filter((pid) => read(`/proc/${pid}/comm`) === 'java\n')
      .reduce((sum, pid) => sum + residentBytes(pid), 0);
    const now = { server: residentBytes(server), sandboxes };
    if (total(now) > total(peak)) peak = now;
  }, SAMPLE_MILLIS);
  try {
    await work();
  } finally {
    clearInterval(timer);
  }
  return peak;
}

export function total({ server, sandboxes }: Peak): number {
  return server + sandboxes;
}

function descendantsOf(root: number): number[] {
  const all = readdirSync('/proc').map(Number).filter(Boolean);
  const children = Map.groupBy(all, (pid) => statusOf(pid, 'PPid'));
  const below = (pid: number): number[] =>
    (children.get(pid) ?? []).flatMap((child) => [child, ...below(child)]);
  return below(root);
}

function residentBytes(pid: number): number {
  return 1024 * statusOf(pid, 'VmRSS');
}

function statusOf(pid: number, field: string): number {
  return Number(
    new RegExp(`^${field}:\\s*(\\d+)`, 'm').exec(read(`/proc/${pid}/status`))?.[1] ?? 0,
  );
}

function read(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return ''; // The process has just ended.
  }
}
