import { once } from 'node:events';
import { styleText } from 'node:util';
import { withUnicode } from '../../views/icons.js';

// A reader that has seen enough, as `head` has, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(0);
});

/** Waits for a slow reader, so that memory stays flat. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}

/** Turns the markdown of the shared sentences into colour on a terminal, and into plain text anywhere else. */
export function styled(markdown: string): string {
  const text = withUnicode(markdown)
    .replace(/^-# /gm, '   ')
    .replace(/^#+ (.*)/gm, '**$1**');
  const hasColour = process.stdout.isTTY && process.stdout.hasColors();
  return hasColour
    ? text.replace(/\*\*(.+?)\*\*/g, (_, bold: string) => styleText(['bold', 'yellow'], bold))
    : text.replaceAll('**', '');
}

/** The first column is flush left and the others flush right. */
export function table(rows: readonly (readonly string[])[]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const padded = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column));
  return rows.map((row) => row.map(padded).join('  ')).join('\n');
}
