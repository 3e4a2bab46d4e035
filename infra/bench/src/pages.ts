import type { Host } from './host.ts';
import { race, type Rounds } from './race.ts';
import { judgeSpeed, megabytes, OURS, timingTable, type Verdict } from './report.ts';
import { describeCommit, describeMachine } from './versions.ts';
import { prepare, type Workload, type WorkloadName } from './workloads/workloads.ts';

export interface Plan extends Rounds {
  hosts: Host[];
  workloads: WorkloadName[];
  withPeers: boolean;
}

/** Merges each workload on each host, and prints the timings as they come. */
export async function benchmarkPages(plan: Plan): Promise<Verdict[]> {
  console.log(describeMachine());
  console.log(`${OURS} ${describeCommit()}, ${plan.runs} runs after ${plan.warmups} to warm up`);
  for (const host of plan.hosts) console.log(`${host.name}: ${host.versions().join('; ')}`);
  console.log();

  const verdicts = [];
  for (const name of plan.workloads) {
    const workload = await prepare(name);
    if (!workload) continue;
    const { files, pages, bytes } = workload;
    console.log(`${name}: ${files.length} files, ${pages} pages, ${megabytes(bytes)}\n`);
    for (const host of plan.hosts) {
      if (name === 'gigabyte') verdicts.push(await host.judgeMemory?.(workload));
      else verdicts.push(...(await measureSpeed(host, workload, plan)));
    }
  }
  return verdicts.filter((verdict) => verdict !== undefined);
}

async function measureSpeed(host: Host, workload: Workload, plan: Plan) {
  await using running = new AsyncDisposableStack();
  const timings = await race(await host.start(running, plan.withPeers), workload, plan);
  console.log(timingTable(host.name, timings));
  if (!plan.withPeers) return [];
  const subject = `${workload.name}, ${host.name}`;
  return host.speedTargets.map((target) => judgeSpeed(subject, timings, target));
}
