import { createRequire } from 'node:module';

const { resolve } = createRequire(import.meta.url);

/** The same whether this runs from source or compiled. */
export function assetPath(name: string): string {
  return resolve(`#assets/${name}`);
}
