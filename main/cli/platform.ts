export type PrintPdf = (html: string) => Promise<Uint8Array>;

/** The parts of the command line that need Electron proper, and not just its Node. */
export interface Platform {
  openKiosk(): void;
  /** Ask before doing any work: on plain Node, this runs the whole command again in Electron. */
  pdfPrinter(): PrintPdf;
}
