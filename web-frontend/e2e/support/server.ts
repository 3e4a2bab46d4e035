/** Playwright's global setup: the packaged jar, on a free port and an empty data folder. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const JAR = resolve(import.meta.dirname, '../../../app/target/pdfworks.jar');
const START_MILLIS = 180_000;
/** In a run this short, optimizing and verifying take more from the browser than they give back. */
export const JVM_FLAGS = [
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
  '-XX:+UnlockDiagnosticVMOptions',
  '-XX:-BytecodeVerificationRemote',
];

export interface Server {
  url: string;
  key: string;
  setupLink: string;
  stop: () => Promise<void>;
}

const { JAVA_HOME } = process.env;
export const JAVA = JAVA_HOME ? join(JAVA_HOME, 'bin/java') : 'java';

export default async function setUp(): Promise<Server['stop']> {
  const { url, key, setupLink, stop } = await startServer({
    PDFWORKS_WEBHOOK_ALLOWED_RANGES: '127.0.0.1',
  });
  process.env.PDFWORKS_E2E_URL = url;
  process.env.PDFWORKS_E2E_KEY = key;
  process.env.PDFWORKS_E2E_SETUP_LINK = setupLink;
  return stop;
}

export async function startServer(settings: Record<string, string> = {}): Promise<Server> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const data = mkdtempSync(join(tmpdir(), 'pdfworks-e2e-'));
  // Under root, PostgreSQL runs as another user, who has to pass through this folder.
  chmodSync(data, 0o711);

  const server = spawn(JAVA, [...JVM_FLAGS, '-jar', JAR], {
    env: { ...process.env, ...settings, PDFWORKS_PORT: String(port), PDFWORKS_DATA_DIR: data },
  });
  const exited = once(server, 'exit');
  let log = '';
  for (const stream of [server.stdout, server.stderr]) {
    stream.on('data', (chunk: Buffer) => (log += chunk.toString()));
  }
  async function stop() {
    server.kill();
    await exited;
    rmSync(data, { recursive: true, force: true });
  }

  const deadline = Date.now() + START_MILLIS;
  const setupLink = () => /\/setup#token=\S+/.exec(log)?.[0];
  while (!(await isReady(url)) || !setupLink()) {
    if (server.exitCode !== null || Date.now() > deadline) {
      await stop();
      throw new Error(`${JAR} did not become ready:\n${log}`);
    }
    await sleep(250);
  }

  const key = readFileSync(join(data, 'first-api-key'), 'utf8').trim();
  return { url, key, setupLink: setupLink() ?? '', stop };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

function isReady(url: string): Promise<boolean> {
  return fetch(`${url}/health/ready`).then(
    ({ ok }) => ok,
    () => false,
  );
}
