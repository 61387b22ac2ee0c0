/** What only the program around a venue can do. */
export interface Shell {
  quit(): void;
  printPdf(html: string): Promise<Uint8Array>;
  logError(error: unknown): void;
}
