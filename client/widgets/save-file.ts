export function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The writer is fetched only now, since few ever ask. */
export async function saveCsv(rows: (string | number | null)[][], name: string): Promise<void> {
  const { stringify } = await import('csv-stringify/browser/esm/sync');
  // The mark is for Excel, and a name must never run as a formula.
  const options = { bom: true, escape_formulas: true, record_delimiter: 'windows' } as const;
  save(new Blob([stringify(rows, options)], { type: 'text/csv' }), name);
}
