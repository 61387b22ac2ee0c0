export const ROSTER_MAX_BYTES = 10 * 1024 * 1024;
export const ROSTER_MAX_UNPACKED_BYTES = 50 * 1024 * 1024;
export const ROSTER_MAX_PEOPLE = 10_000;

export interface RosterPerson {
  /** Counted from 1, as a spreadsheet shows it. */
  row: number;
  /** "Given Family". */
  name: string;
  /** Known only when the file tells the given name from the family name. */
  givenName: string | null;
  /** The school's or the ticket seller's id for this person. */
  externalId: string | null;
  /** Their class, team or dinner table. */
  className?: string | null;
}

export interface Roster {
  people: RosterPerson[];
  /** Row 0 stands for a whole sheet of a workbook. */
  skipped: { row: number; reason: string }[];
  /** What the organiser chooses the name columns from. */
  columns: { heading: string; samples: string[] }[];
  /** Indexes into `columns`, in the order that they are joined: given name first. */
  nameColumns: number[];
  /** `nameColumns` is only a guess, which the organiser should confirm. */
  isUnclear: boolean;
}

/** What importing a roster into a fair would do. */
export interface RosterPlan {
  added: (RosterPerson & { hasNamesake: boolean })[];
  skipped: Roster['skipped'];
  /** Those among the skipped whom the fair already has. */
  known: RosterPerson[];
}
