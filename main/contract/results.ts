import type { Decider } from './prizes';

export const EXPORT_FORMATS = ['csv', 'json', 'xlsx', 'pdf'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface Standing {
  playerId: number;
  /** Equal balances share a rank. */
  rank: number;
  /** Like nobody else's. */
  name: string;
  /** Their class, team or dinner table. */
  className: string | null;
  balanceCents: number;
  rounds: number;
  /** The place won, provisional until the fair is final. Null while a tie for it is unsettled. */
  prize: number | null;
  /** Shares its balance with another standing. */
  tied: boolean;
  /** In an unsettled tie for a prize. */
  contending: boolean;
}

/** Here `name` is as it was typed or listed, which is what a column of data needs. */
export interface ResultLine extends Standing {
  /** Only for a namesake: the name with what tells it apart, for a page that people read. */
  staffName?: string;
  /** Only where the fair leaves top-ups out of the ranking, and so out of `balanceCents`. */
  topUpsLeftOutCents?: number;
}

export interface Results {
  fair: { name: string; final: boolean; rehearsal: boolean };
  /** A tie for a prize is unsettled, though perhaps in a class that is not listed. */
  tieIsOpen?: true;
  /** The one class that is listed. Ranks and prizes are still those of the whole fair. */
  className?: string;
  /** Set where each balance is given less that player's top-ups. */
  withoutTopUps?: true;
  /** Best first. */
  standings: ResultLine[];
  /** What the prizes are called, by place. */
  prizeNames?: string[];
  decisionsPrize?: { name: string; winners: Decider[] };
}

/** Finalised, and with every prize decided. */
export function areFinal({ fair, tieIsOpen }: Results): boolean {
  return fair.final && !tieIsOpen;
}

/** One movement of money, with its accounts spelled out for a reader. */
export interface LedgerLine {
  seq: number;
  /** ISO 8601. */
  at: string;
  kind: string;
  from: string;
  to: string;
  cents: number;
  roundId: number | null;
  role: string;
  note: string | null;
}
