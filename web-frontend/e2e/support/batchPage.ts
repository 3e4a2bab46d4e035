import { expect, type Locator } from '@playwright/test';
import { unzipSync } from 'fflate';
import type { Sample } from './makePdf';
import type { ToolPage } from './toolPage';

export const asUploads = (samples: Sample[]) =>
  samples.map(({ name, buffer, type = 'application/pdf' }) => ({ name, buffer, mimeType: type }));

/** By their paths, in the zip's order. */
export function unzipped(zip: Buffer): Map<string, Buffer> {
  return new Map(Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, Buffer.from(bytes)]));
}

export const linesOf = (csv?: Buffer) => (csv?.toString() ?? '').trim().split('\r\n');

export async function chooseForBatch({ page }: ToolPage, label: string): Promise<void> {
  await page.getByLabel('Do this to every file').selectOption({ label });
}

export async function addStep(tool: ToolPage, slug: string): Promise<Locator> {
  const steps = tool.page.getByRole('list', { name: 'Steps' }).locator('> li');
  const before = await steps.count();
  await tool.page.getByLabel('Tool for the next step').selectOption(slug);
  await tool.button('Add step').click();
  await expect(steps).toHaveCount(before + 1);
  return steps.nth(before);
}
