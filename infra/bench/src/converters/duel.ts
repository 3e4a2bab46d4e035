import { race, type Contender, type Rounds } from '../race.ts';
import { judgeSpeed, OURS, timingTable, type Verdict } from '../report.ts';
import { describeCommit, describeMachine } from '../versions.ts';
import type { Workload } from '../workloads/workloads.ts';

export interface DuelPlan extends Rounds {
  withPeers: boolean;
}

/** Ours may take `ratio` of the peer's time. */
export interface Duel {
  workload: Workload;
  ours: Contender;
  peer: Contender;
  ratio: number;
}

/** Prints what is needed to read the figures: the machine, the rounds and these versions. */
export function describeDuels({ runs, warmups }: DuelPlan, ...versions: string[]): void {
  console.log(describeMachine());
  console.log(`${OURS} ${describeCommit()}, ${runs} runs after ${warmups} to warm up`);
  console.log(`${versions.join('\n')}\n`);
}

/** Prints the timings. The workload's `pages` are those that each PDF must have. */
export async function duel(
  { workload, ours, peer, ratio }: Duel,
  { runs, warmups, withPeers }: DuelPlan,
): Promise<Verdict[]> {
  // A peer that starts cold gains nothing from more than one run, which fills the disk cache.
  const peers = withPeers ? [peer] : [];
  await race([ours], workload, { warmups, runs: 0 });
  await race(peers, workload, { warmups: Math.min(1, warmups), runs: 0 });

  const timings = await race([ours, ...peers], workload, { warmups: 0, runs });
  console.log(timingTable(workload.name, timings));
  return peers.map(({ name }) => judgeSpeed(workload.name, timings, { rivals: [name], ratio }));
}
