/** The throwaway server that ./pdfworks starts round a benchmark. */

export function serverAddress(path: string): string {
  return new URL(path, required('PDFWORKS_URL')).href;
}

export function serverKey(): string {
  return required('PDFWORKS_API_KEY');
}

export function serverProcess(): number {
  return Number(required('PDFWORKS_PID'));
}

function required(variable: string): string {
  const value = process.env[variable];
  if (!value) throw new Error(`Set ${variable}, for a running PDFWorks`);
  return value;
}
