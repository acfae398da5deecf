import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build, type Plugin } from 'vite';

/** Every file of the site, as Workbox lists them. */
function filesIn(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  return names
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => {
      const url = name.replaceAll(sep, '/');
      const hash = createHash('sha256')
        .update(readFileSync(join(folder, name)))
        .digest('base64');
      // An asset's name holds a hash of its content, so the browser's cache may serve it.
      return { url, revision: url.startsWith('assets/') ? null : hash, integrity: `sha256-${hash}` };
    });
}

/** Adds the service worker to a built site. It changes whenever any file does. */
export async function writeServiceWorker(outDir: string): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { FILES: JSON.stringify(filesIn(outDir)), 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir,
      emptyOutDir: false,
      lib: {
        entry: 'src/static/service-worker.ts',
        formats: ['iife'],
        name: 'offline',
        fileName: () => 'service-worker.js',
      },
    },
  });
}

export function offline(): Plugin {
  return {
    name: 'offline',
    writeBundle: { sequential: true, order: 'post', handler: ({ dir }) => writeServiceWorker(dir!) },
  };
}
