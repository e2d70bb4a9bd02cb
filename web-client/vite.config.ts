import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { checkBrowsers } from './tools/browsers/check';
import { fallbacks } from './tools/browsers/fallbacks';
import { KEPT_SYNTAX, TARGETS } from './tools/browsers/oldest';
import { listForOffline } from './tools/offline';
import { brotli, chunks, cssHash } from './tools/weight';

const server = process.env.ELEWENJEWE_URL ?? 'http://127.0.0.1:8080';

export default defineConfig({
  plugins: [
    checkBrowsers(),
    svelte({ compilerOptions: { cssHash, discloseVersion: false } }),
    brotli(),
    listForOffline(),
  ],
  esbuild: { supported: KEPT_SYNTAX },
  css: { postcss: { plugins: [fallbacks] } },
  build: {
    target: TARGETS,
    // This step also lowers the styles, so it runs even where scripts are left readable.
    cssMinify: 'esbuild',
    // Its output compresses better than the default's.
    minify: 'terser',
    terserOptions: { ecma: 2020, compress: { passes: 2 } },
    rollupOptions: {
      input: { index: 'index.html', sw: 'src/update/service-worker.ts' },
      output: {
        manualChunks: chunks(),
        entryFileNames: ({ name }) => (name === 'sw' ? 'sw.js' : 'assets/[name]-[hash].js'),
      },
    },
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // The content security policy allows images as data, but not fonts.
    assetsInlineLimit: (file) => (file.endsWith('.woff2') ? false : undefined),
  },
  server: { host: '127.0.0.1', proxy: { '/api': { target: server, ws: true } } },
  resolve: process.env.VITEST ? { conditions: ['browser'] } : {},
  test: { include: ['{src,tools}/**/*.test.ts'], setupFiles: ['src/test-setup.ts'] },
});
