import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import pdfjs from 'pdfjs-dist/package.json' with { type: 'json' };
import { compression } from 'vite-plugin-compression2';
import { viteStaticCopy } from 'vite-plugin-static-copy';
import { defineConfig } from 'vitest/config';

// pdf.js asks for its files by fixed names, so the folder's version is what makes them cacheable.
const pdfjsAssets = `assets/pdfjs-${pdfjs.version}`;

export default defineConfig({
  plugins: [
    react(),
    tailwindcss(),
    viteStaticCopy({
      targets: [
        ...['cmaps/*', 'iccs/*', 'standard_fonts/*', 'wasm/!(quickjs*)'].map((files) => ({
          src: `node_modules/pdfjs-dist/${files}`,
          dest: pdfjsAssets,
          rename: { stripBase: 2 },
        })),
        {
          src: 'node_modules/pdfjs-dist/legacy/build/pdf.worker.min.mjs',
          dest: pdfjsAssets,
          rename: { stripBase: true, name: 'preview.worker.js' },
        },
      ],
    }),
    compression({
      algorithms: ['gzip'],
      include: /\.(js|css|svg|wasm)$/,
      artifacts: () => [
        {
          src: 'node_modules/pdfjs-dist/legacy/build/pdf.worker.min.mjs',
          replace: (site) => `${site}/${pdfjsAssets}/preview.worker.js`,
        },
      ],
    }),
  ],
  // The server knows the engine's Worker by its name and forbids it every request, imports too.
  worker: { format: 'iife' },
  build: {
    outDir: 'target/classes/static',
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 600,
    license: { fileName: 'licences/pages.txt' },
  },
  server: {
    proxy: { '^/(internal|v1)/': 'http://127.0.0.1:8080' },
    headers: {
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Cross-Origin-Embedder-Policy': 'require-corp',
    },
  },
  test: { include: ['{src,sdk/src}/**/*.test.ts'] },
});
