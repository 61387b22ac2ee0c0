export const EXPORT_FORMATS = ['csv', 'json', 'xlsx', 'pdf'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface Standing {
  playerId: number;
  /** Equal balances share a rank. */
  rank: number;
  name: string;
  balanceCents: number;
  rounds: number;
  /** The place won, provisional until the fair is final. Null while a tie for it is unsettled. */
  prize: number | null;
  /** Shares its balance with another standing. */
  tied: boolean;
  /** In an unsettled tie for a prize. */
  contending: boolean;
}

export interface Results {
  fair: { name: string; final: boolean; rehearsal: boolean };
  /** Best first. */
  standings: Standing[];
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
