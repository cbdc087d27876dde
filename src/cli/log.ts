import { type Logger, pino } from 'pino';
import { StoreError } from '../store/error.js';
import { fixFor } from './store-fixes.js';

const MOST_WAITING_BYTES = 2 ** 20;

/** A full disk, or a reader that has stopped or gone, costs log lines and nothing else. */
export async function makeLog(level: string): Promise<Logger> {
  const { stdout } = process;
  const format = stdout.isTTY ? (await import('pino-pretty')).prettyFactory({ ignore: 'pid,hostname' }) : String;
  stdout.on('error', () => {});
  const write = (line: string): void => {
    if (stdout.writableLength < MOST_WAITING_BYTES) stdout.write(format(line));
  };
  return pino({ level, serializers: { err: withoutSecrets } }, { write });
}

/** The errors of discord.js carry the address that was called, with its token, and all that was sent. */
function withoutSecrets(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack } = error;
  const fix = error instanceof StoreError ? fixFor(error) : undefined;
  return { type: name, message, fix, stack, code: 'code' in error ? error.code : undefined };
}
