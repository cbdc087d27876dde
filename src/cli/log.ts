import { type Logger, pino } from 'pino';

export async function makeLog(level: string): Promise<Logger> {
  const options = { level, serializers: { err: withoutSecrets } };
  if (!process.stdout.isTTY) return pino(options);
  const { default: pretty } = await import('pino-pretty');
  return pino(options, pretty({ ignore: 'pid,hostname', sync: true }));
}

/** The errors of discord.js carry the address that was called, with its token, and all that was sent. */
function withoutSecrets(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack } = error;
  return { type: name, message, stack, code: 'code' in error ? error.code : undefined };
}
