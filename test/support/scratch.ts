import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder that lasts one test. */
export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), 'fantasy-combat-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
