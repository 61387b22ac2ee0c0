/** Where the system keeps them, whatever it calls them and wherever a school has moved them. */
export type UserFolders = Partial<Record<'documents' | 'desktop' | 'downloads', string>>;

/** What the app needs from Electron or the command line, whichever is running it. */
export interface Shell {
  quit(): void;
  printPdf(html: string): Promise<Uint8Array>;
  logError(error: unknown): void;
  /** Only a program with a screen knows them, or needs them. */
  userFolders?(): UserFolders;
}
