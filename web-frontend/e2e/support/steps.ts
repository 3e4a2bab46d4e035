import { expect } from '@playwright/test';
import type { ToolPage } from './toolPage';

/** Gives the pipeline's page the options that the API takes. */
export async function importPipeline({ page }: ToolPage, options: { steps: object[] }) {
  const buffer = Buffer.from(JSON.stringify(options));
  await page
    .getByTestId('import-input')
    .setInputFiles({ name: 'steps.json', mimeType: 'application/json', buffer });
  const steps = page.getByRole('list', { name: 'Steps' }).locator('> li');
  await expect(steps).toHaveCount(options.steps.length);
}
