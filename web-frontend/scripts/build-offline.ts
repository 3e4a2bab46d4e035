/** Writes the service worker, with the list of this build's files in it. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { LARGE_FILES, SERVICE_WORKER, type Release } from '../src/offline/release.ts';

const site = 'target/classes/static';
const LARGE = /\/cmaps\/|\/NotoSans(SC|TC|JP|KR)-/;

const built = readdirSync(`${site}/assets`, { recursive: true, encoding: 'utf8' })
  .map((name) => `/assets/${name}`)
  .filter((path) => !path.endsWith('.gz') && statSync(site + path).isFile());
const resources = Object.values(
  JSON.parse(readFileSync('target/generated/resources.json', 'utf8')) as Record<string, string>,
).map((path) => `/assets/resources/${path}`);
const paths = [...built, ...resources].sort();
const index = readFileSync(`${site}/index.html`, 'utf8');

const [entry] = /\/assets\/[^"]+\.js\b/.exec(index) ?? [];
if (!entry) throw new Error('index.html has no script');

const release: Release = {
  name: createHash('sha256')
    .update(index + paths.join())
    .digest('hex'),
  entry,
  essential: paths.filter((path) => !LARGE.test(path)),
  large: paths.filter((path) => LARGE.test(path)),
};

writeFileSync(site + LARGE_FILES, JSON.stringify(release.large));
await build({
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  define: { BUILT_RELEASE: JSON.stringify(release) },
  build: {
    outDir: site,
    emptyOutDir: false,
    lib: {
      entry: 'src/offline/serviceWorker.ts',
      name: 'offline',
      formats: ['iife'],
      fileName: () => SERVICE_WORKER.slice(1),
    },
  },
});
