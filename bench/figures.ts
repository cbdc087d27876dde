export function percentile(values: readonly number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values: readonly number[]) => percentile(values, 0.5);

export function printTable(head: string[], rows: (string | number)[][]) {
  const cell = (value: string | number) =>
    typeof value === 'string' || Number.isInteger(value) ? value : value.toFixed(value < 1 ? 2 : value < 20 ? 1 : 0);
  console.log(
    `${[head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n')}\n`,
  );
}

/** One that was never answered waits for ever. */
export const waits = (interactions: { answer?: { afterMs: number } }[]) =>
  interactions.map(({ answer }) => answer?.afterMs ?? Number.POSITIVE_INFINITY);
