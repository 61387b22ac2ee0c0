import { msg } from '@lingui/core/macro';

export const ROSTER_MAX_BYTES = 10 * 1024 * 1024;
export const ROSTER_MAX_UNPACKED_BYTES = 50 * 1024 * 1024;
export const ROSTER_MAX_PEOPLE = 10_000;

/** So short an id may be a place in a register, which other classes use too and which can shift. */
export const REGISTER_NUMBER = /^\d{1,3}$/;

/** What the preview offers, by `TextDecoder`'s label. The command line takes any label. */
export const ROSTER_ENCODINGS = {
  'utf-8': msg`Unicode (UTF-8)`,
  'windows-1252': msg`Western European`,
  'windows-1250': msg`Central European`,
  'windows-1254': msg`Turkish`,
  'windows-1257': msg`Baltic`,
  'windows-1251': msg`Cyrillic`,
  'windows-1253': msg`Greek`,
  'windows-1255': msg`Hebrew`,
  'windows-1256': msg`Arabic`,
  'windows-1258': msg`Vietnamese`,
  'windows-874': msg`Thai`,
  gbk: msg`Chinese, simplified`,
  big5: msg`Chinese, traditional`,
  shift_jis: msg`Japanese`,
  'euc-kr': msg`Korean`,
  macintosh: msg`Western European (Mac)`,
  'utf-16le': msg`Unicode (UTF-16 LE)`,
  'utf-16be': msg`Unicode (UTF-16 BE)`,
};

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
  /** The organiser's word on whether this is the player whom they resemble. */
  isSame?: boolean;
}

export const NAME_ORDERS = ['usual', 'given-first', 'family-first'] as const;
/** Within one cell. The usual order is "Family, Given" with a comma, and as written without. */
export type NameOrder = (typeof NAME_ORDERS)[number];

/** What the organiser has put right. The reader works out whatever is left out. */
export interface RosterChoices {
  /** A sheet's name, or its number counted from 1. */
  sheet?: string;
  encoding?: string;
  /** 0 for a list without headings. */
  headingRow?: number;
  /** Counted from 0, in the order that they are joined: given name first. */
  nameColumns?: number[];
  /** Each cell of the name columns is a person, as in lists set side by side. */
  isOnePerCell?: boolean;
  nameOrder?: NameOrder;
  /** A column, or the class of the whole list, or null for no class. */
  classFrom?: number | string | null;
  /** Rows to add, although the reader would skip them. */
  keptRows?: number[];
}

export interface SkippedRow {
  /** Row 0 stands for a whole sheet of a workbook. */
  row: number;
  reason: string;
  /** Who would be added if the row were kept. */
  name?: string;
  /** It is skipped because the fair has this person already. */
  isKnown?: boolean;
}

/** Something that the reader is unsure of, for the organiser to check. */
export interface RosterDoubt {
  about: 'encoding' | 'columns' | 'rows';
  message: string;
  rows?: number[];
}

/** How a list was read, and what else the organiser could choose. */
export interface RosterReading {
  sheets: string[];
  sheet: string | null;
  /** Null for a workbook or pasted text. Each sample is the file's own text in that encoding. */
  encoding: { label: string; isAssumed: boolean; samples: Record<string, string> } | null;
  topRows: { row: number; text: string }[];
  headingRow: number;
  columns: { heading: string; samples: string[] }[];
  nameColumns: number[];
  isOnePerCell: boolean;
  /** With null, people may still have a class from the title above them. */
  classFrom: number | string | null;
  doubts: RosterDoubt[];
  /** The reading is only a guess, which the organiser should confirm. */
  isUnclear: boolean;
}

export interface Roster extends RosterReading {
  people: RosterPerson[];
  skipped: SkippedRow[];
}

/** Someone on the list who may or may not be a player whom the fair has. */
export interface RosterQuestion {
  row: number;
  name: string;
  className: string | null;
  player: { name: string; className: string | null };
  shares: 'id' | 'name';
  /** What is taken to be so, unless the organiser says otherwise. */
  isSame: boolean;
}

/** What importing a roster into a fair would do. */
export interface RosterPlan {
  added: (RosterPerson & { hasNamesake: boolean; isShortened: boolean })[];
  skipped: SkippedRow[];
  /** Those among the skipped whom the fair already has. */
  known: (RosterPerson & { getsClass: boolean })[];
  questions: RosterQuestion[];
}

/**
 * What to send to `add-roster`. Those already in go too, so that each is matched with their own
 * player and not a namesake, and so does each answer, so that it cannot change on the way.
 */
export function peopleToSend({ known, added, questions }: RosterPlan): RosterPerson[] {
  const asked = new Set(questions.map(({ row }) => row));
  const sent = (person: RosterPerson, isSame: boolean): RosterPerson => {
    const { row, name, givenName, externalId, className = null } = person;
    const isAnswered = asked.has(row) || person.isSame !== undefined;
    return { row, name, givenName, externalId, className, ...(isAnswered && { isSame }) };
  };
  return [
    ...known.map((person) => sent(person, true)),
    ...added.map((person) => sent(person, false)),
  ].sort((a, b) => a.row - b.row);
}
