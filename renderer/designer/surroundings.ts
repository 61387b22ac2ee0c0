// The designer is one set of components for the kiosk and for browsers. This is what differs.
import { createContext } from 'preact';
import type { ComponentType } from 'preact';

export interface TextQuestion {
  title: string;
  label: string;
  action: string;
  initial?: string;
  isCode?: boolean;
  /** Gives the reason if the text is no good, and then the dialog stays open. */
  onText: (text: string) => Promise<string | null>;
  onClose: () => void;
}

export interface Surroundings {
  AskText: ComponentType<TextQuestion>;
  /** Only a browser has these. At the kiosk, files go through the organiser's desk. */
  browser?: {
    download(name: string, text: string): void;
    /** The code that was last used here. */
    keptCode: string | null;
    keepCode(code: string): void;
  };
}

export const Around = createContext<Surroundings>(null as never);
