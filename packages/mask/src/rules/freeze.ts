/** Freezes `rows`, each row and each array in a row. Every masker in a process shares these tables. */
export function freezeTable<Row extends object>(rows: Row[]): readonly Readonly<Row>[] {
  for (const row of rows) {
    for (const value of Object.values(row)) if (Array.isArray(value)) Object.freeze(value);
    Object.freeze(row);
  }
  return Object.freeze(rows);
}
