import { readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

/**
 * These are hundreds of small files, which take Node half a second to load one by one.
 * zod is imported with `* as z`: its own `z` would bundle all of it, which adds 40 ms to a start.
 */
const INLINED = ['kysely', 'openskill', 'zod'];

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const shared = { bundle: true, format: 'esm', entryNames: '[name]', logLevel: 'warning' } as const;

rmSync('dist', { recursive: true, force: true });
await Promise.all([
  import('./compile-locales.js'),
  build({
    ...shared,
    entryPoints: ['src/main.ts', 'src/views/pictures/worker.ts'],
    outdir: 'dist',
    platform: 'node',
    target: 'node20',
    splitting: true,
    external: Object.keys(dependencies).filter((name) => !INLINED.includes(name)),
  }),
  build({
    ...shared,
    entryPoints: ['page.ts', 'style.css', 'index.html'].map((name) => `src/playground/page/${name}`),
    outdir: 'dist/page',
    loader: { '.html': 'copy' },
    minify: true,
  }),
]);
