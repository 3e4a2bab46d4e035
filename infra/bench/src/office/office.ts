import { statSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { apiCall, coldCommand } from '../converters/contenders.ts';
import { describeDuels, duel, type DuelPlan } from '../converters/duel.ts';
import { scratchFolder } from '../folders.ts';
import { checkedRun, type Contender } from '../race.ts';
import type { Verdict } from '../report.ts';
import { firstLineOf } from '../versions.ts';
import { makeReport, REPORT_PAGES } from './word-report.ts';

const RATIO = 0.3;
const STEM = 'report';

export async function benchmarkOffice(plan: DuelPlan): Promise<Verdict[]> {
  describeDuels(plan, firstLineOf('soffice', '--version'));
  using scratch = scratchFolder();
  const file = join(scratch.path, `${STEM}.docx`);
  await writeFile(file, await makeReport());
  const workload = {
    name: `office, a Word file of ${REPORT_PAGES} pages`,
    files: [file],
    pages: REPORT_PAGES,
    bytes: statSync(file).size,
  };
  const peer = soffice(join(scratch.path, 'profile'));
  // Its first start makes its profile, which a user does not wait for twice.
  if (plan.withPeers) await checkedRun(peer, workload);
  return await duel({ workload, ours: apiCall('office-to-pdf'), peer, ratio: RATIO }, plan);
}

function soffice(profile: string): Contender {
  const command = coldCommand('soffice', 'soffice', (files, output) => [
    `-env:UserInstallation=${pathToFileURL(profile).href}`,
    ...['--headless', '--convert-to', 'pdf', '--outdir', dirname(output), ...files],
  ]);
  return {
    name: command.name,
    async run(files, output) {
      const seconds = await command.run(files, output);
      await rename(join(dirname(output), `${STEM}.pdf`), output);
      return seconds;
    },
  };
}
