/** Fails the build when the home page's JavaScript outgrows its budget. */
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const BUDGET_KB = 150;
const site = 'target/classes/static';

const scripts = readFileSync(`${site}/index.html`, 'utf8').match(/\/assets\/[^"]+\.js\b/g) ?? [];
const bytes = scripts.reduce((sum, path) => sum + gzipSync(readFileSync(site + path)).length, 0);

console.log(`Home page JavaScript: ${Math.round(bytes / 1000)} of ${BUDGET_KB} KB, gzipped`);
if (scripts.length === 0 || bytes > BUDGET_KB * 1000) process.exit(1);
