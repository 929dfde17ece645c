/** Runs one round, and returns how many units it processed: bytes, records or calls. */
export type Implementation = () => number | Promise<number>;

export const computeMedian = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/**
 * Returns the units per second of each implementation, as the median of `rounds`. Rounds are interleaved, after one
 * to warm up, so that a busy machine slows all implementations equally.
 */
export async function runInterleaved<Name extends string>(
  implementations: Record<Name, Implementation>,
  rounds = 7,
): Promise<Record<Name, number>> {
  const entries = Object.entries<Implementation>(implementations).map(([name, run]) => ({
    name,
    work: run,
    rates: [] as number[],
  }));
  for (let round = 0; round <= rounds; round++) {
    for (const { work, rates } of entries) {
      const start = performance.now();
      const units = await work();
      if (round > 0) rates.push((units / (performance.now() - start)) * 1000);
    }
  }
  return Object.fromEntries(entries.map(({ name, rates }) => [name, computeMedian(rates)])) as Record<
    Name,
    number
  >;
}

const numberFormat = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** Prints a Markdown table, in the format of `docs/benchmarks.md`. */
export function printTable(title: string, header: string[], rows: (string | number)[][]): void {
  const formatRow = (cells: (string | number)[]) =>
    `| ${cells.map((cell) => (typeof cell === "number" ? numberFormat.format(cell) : cell)).join(" | ")} |`;
  console.log(
    [`\n### ${title}\n`, formatRow(header), formatRow(header.map(() => "---")), ...rows.map(formatRow)].join(
      "\n",
    ),
  );
}
