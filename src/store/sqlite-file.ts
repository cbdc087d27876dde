import { chmodSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';

const PRIVATE = 0o600;
/** Long enough for another process that has just created the file to write to it. */
const CREATING_MS = 250;

/** A new store has a header from the start, so that a file of 0 bytes is always a damaged one. */
export async function createPrivately(file: string): Promise<void> {
  const folder = dirname(file);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (!existsSync(file)) writeHeader(file);
  if (statSync(file).size === 0) await sleep(CREATING_MS);
  // SQLite gives its side files the mode of the main one.
  chmodSync(file, PRIVATE);
  // A folder that also holds other things, such as a home directory, is not ours to lock.
  const isOnlyOurs = readdirSync(folder).every((name) => name.startsWith(basename(file)));
  if (isOnlyOurs && statSync(folder).uid === process.getuid?.()) chmodSync(folder, 0o700);
}

/** Reads every page. SQLite would take an empty file for a new store, and find other damage only when it got there. */
export function assertIntact(sqlite: Sqlite.Database): void {
  const isEmpty = !sqlite.memory && statSync(sqlite.name).size === 0;
  const verdict = isEmpty ? 'the file is empty' : String(sqlite.pragma('quick_check(1)', { simple: true }));
  if (verdict !== 'ok') throw new Sqlite.SqliteError(verdict.replace(/^\*\*\*.*\n/, ''), 'SQLITE_CORRUPT');
}

/** A consistent copy, also while a bot is writing. It gets its name only once it is whole. */
export function backUpSqlite(file: string, copy: string): void {
  if (existsSync(copy)) throw new Error('it already exists');
  const partial = `${copy}.partial`;
  const sqlite = new Sqlite(file, { fileMustExist: true });
  try {
    assertIntact(sqlite);
    writeFileSync(partial, '', { mode: PRIVATE });
    sqlite.prepare('vacuum into ?').run(partial);
    renameSync(partial, copy);
  } finally {
    sqlite.close();
    rmSync(partial, { force: true });
  }
}

function writeHeader(file: string): void {
  const empty = new Sqlite(':memory:').exec('pragma user_version = 0');
  try {
    writeFileSync(file, empty.serialize(), { flag: 'wx', mode: PRIVATE });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return;
    rmSync(file, { force: true });
    throw error;
  } finally {
    empty.close();
  }
}
