import type { Contender } from './race.ts';
import type { SpeedTarget, Verdict } from './report.ts';
import type { Workload } from './workloads/workloads.ts';

/** A place where the engine runs, with the peers that run there too. */
export interface Host {
  name: string;
  speedTargets: SpeedTarget[];
  versions(): string[];
  /** Starts ours, and the peers if asked. All that it starts ends with `running`. */
  start(running: AsyncDisposableStack, withPeers: boolean): Promise<Contender[]>;
  judgeMemory?(workload: Workload): Promise<Verdict | undefined>;
}
