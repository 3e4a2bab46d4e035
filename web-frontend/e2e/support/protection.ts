import { expect } from '@playwright/test';
import { getDocument, PermissionFlag, VerbosityLevel } from 'pdfjs-dist/legacy/build/pdf.mjs';

const open = (pdf: Buffer, password?: string) =>
  getDocument({ data: new Uint8Array(pdf), password, verbosity: VerbosityLevel.ERRORS });

/** What pdf.js finds behind the password, having first been refused without it. */
export async function behind(password: string, pdf: Buffer) {
  await expect(open(pdf).promise).rejects.toThrow(/password/i);
  const loading = open(pdf, password);
  const document = await loading.promise;
  const allowed = [...((await document.getPermissions()) ?? [])];
  const { items } = await (await document.getPage(1)).getTextContent();
  const text = items.map((item) => ('str' in item ? item.str : '')).join('');
  const pageCount = document.numPages;
  await loading.destroy();
  expect(allowed).toContain(PermissionFlag.PRINT);
  expect(allowed).not.toContain(PermissionFlag.COPY);
  return { pageCount, allowed, text };
}
