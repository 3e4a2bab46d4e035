import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';

export const ROOT = resolve(import.meta.dirname, '../../..');

/** A customer's folder, which starts out empty. */
export class Project {
  readonly folder = mkdtempSync(join(tmpdir(), 'pdfworks-customer-'));

  write(name: string, content: string | Buffer): void {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), content);
  }

  read(name: string): Buffer {
    return readFileSync(join(this.folder, name));
  }

  /** Gives what it prints, and rejects as soon as a command fails. */
  async run(script: string, variables: Record<string, string> = {}): Promise<string> {
    const options = {
      cwd: this.folder,
      env: { ...process.env, FORCE_COLOR: '0', ROOT, ...variables },
    };
    const running = promisify(execFile)('bash', ['-euo', 'pipefail', '-c', script], options);
    const { stdout } = await running.catch((error: unknown) => {
      throw new Error(`${String(error)}\n${(error as { stdout: string }).stdout}`);
    });
    return stdout;
  }

  async installSdk(): Promise<void> {
    await this.run(`
      (cd "$ROOT/web-frontend/sdk" && npm pack --pack-destination "$OLDPWD")
      echo '{"type": "module"}' >package.json
      npm install --offline --no-audit --no-fund ./pdfworks-sdk-*.tgz`);
  }

  /** Against the declarations that were packed. */
  async checkTypes(...files: string[]): Promise<void> {
    await this.run(`M=$ROOT/web-frontend/node_modules
      "$M/.bin/tsc" --noEmit --strict --skipLibCheck --module nodenext --typeRoots "$M/@types" --types node ${files.join(' ')}`);
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
