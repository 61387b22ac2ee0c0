// Stalls' games as they are stored: a draft that its team edits, and the versions that were approved.
import { msg } from '@lingui/core/macro';
import type { StallAnalysis } from '../../contract/games/stall';
import type { StallDesign } from '../../contract/games/stall-design';
import { must, Refusal } from '../../contract/refusal';
import type { Random } from '../../games/random';
import type { Store } from '../../storage/store';

export const MOST_GAMES = 200;
/** No vowel, so it spells nothing, and no sign that looks like another. */
const CODE_SIGNS = '23456789BCDFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 6;

export interface StallRow {
  id: number;
  /** The team's, which opens the draft. */
  code: string;
  /** Counts the draft's edits. */
  revision: number;
  /** The revision that the team last handed in. */
  handedInRevision: number | null;
  /** The version in play. Null until the first approval, like the account. */
  versionId: number | null;
  account: number | null;
  isOpen: 0 | 1;
  /** Played only with real props and a keeper, so no lobby offers it. */
  propsOnly: 0 | 1;
  /** What the organiser has given it, less what they took back. */
  floatCents: number;
  balanceCents: number;
  /** The most that a player may stake on one play. */
  maxStakeCents: number;
  /** The most that one player may be ahead from its keeper's taps. */
  keeperCapCents: number;
}

export interface StallVersion {
  id: number;
  /** The draft's revision that was approved. */
  revision: number;
  design: StallDesign;
  /** Null for a game of skill. */
  analysis: StallAnalysis | null;
}

const SELECT_STALLS = `
  SELECT stall_games.id, code, revision, handed_in_revision AS handedInRevision,
    version_id AS versionId, account, is_open AS isOpen, props_only AS propsOnly,
    float_cents AS floatCents, coalesce(balance_cents, 0) AS balanceCents,
    max_stake_cents AS maxStakeCents, keeper_cap_cents AS keeperCapCents
  FROM stall_games LEFT JOIN accounts ON accounts.id = account`;

/** Oldest first, drafts included. */
export function listStalls(store: Store): StallRow[] {
  return store.all(`${SELECT_STALLS} ORDER BY stall_games.id`);
}

export function findStall(store: Store, id: number): StallRow | undefined {
  return store.get(`${SELECT_STALLS} WHERE stall_games.id = ?`, id);
}

export function stallById(store: Store, id: number): StallRow {
  const stall = findStall(store, id);
  if (!stall) throw new Refusal('not-found', msg`There is no such stall in this fair.`);
  return stall;
}

export function stallByCode(store: Store, typed: string): StallRow | undefined {
  return store.get(`${SELECT_STALLS} WHERE code = ?`, typed.toUpperCase().replace(/[\s-]/g, ''));
}

function newCode(store: Store, random: Random): string {
  for (;;) {
    const signs = Array.from({ length: CODE_LENGTH }, () => CODE_SIGNS[random(CODE_SIGNS.length)]);
    if (!stallByCode(store, signs.join(''))) return signs.join('');
  }
}

export function createDraft(store: Store, random: Random, design: StallDesign): StallRow {
  if (store.value('SELECT count(*) FROM stall_games') >= MOST_GAMES) {
    throw new Refusal('limit', msg`A fair can have up to ${MOST_GAMES} stalls.`);
  }
  const id = store.insert('INSERT INTO stall_games (code) VALUES (?)', newCode(store, random));
  store.run('INSERT INTO stall_drafts (id, design) VALUES (?, ?)', id, JSON.stringify(design));
  return stallById(store, id);
}

/** It may be unfinished. Only `parseStallDesign` gives a game fit to play. */
export function draftOf(store: Store, id: number): StallDesign {
  const json = store.value<string>('SELECT design FROM stall_drafts WHERE id = ?', id);
  return JSON.parse(json) as StallDesign;
}

/** Returns the draft's revision, which moves on only if something changed. */
export function saveDraft(store: Store, id: number, design: StallDesign): number {
  const json = JSON.stringify(design);
  if (json !== JSON.stringify(draftOf(store, id))) {
    store.run('UPDATE stall_drafts SET design = ? WHERE id = ?', json, id);
    store.run('UPDATE stall_games SET revision = revision + 1 WHERE id = ?', id);
  }
  return stallById(store, id).revision;
}

/** The team says that the draft, as it stands, is ready for the organiser. */
export function handIn(store: Store, id: number): void {
  store.run('UPDATE stall_games SET handed_in_revision = revision WHERE id = ?', id);
}

/** The team's own working of the odds. */
export function answersOf<Answers>(store: Store, id: number): Answers | null {
  const json = store.value<string>('SELECT answers FROM stall_drafts WHERE id = ?', id);
  return JSON.parse(json) as Answers | null;
}

export function saveAnswers(store: Store, id: number, answers: unknown): void {
  store.run('UPDATE stall_drafts SET answers = ? WHERE id = ?', JSON.stringify(answers), id);
}

export function versionById(store: Store, id: number): StallVersion {
  const sql = 'SELECT revision, design, analysis FROM stall_versions WHERE id = ?';
  const row = store.get<{ revision: number; design: string; analysis: string }>(sql, id);
  const { revision, design, analysis } = must(row, "stall's version");
  return {
    ...{ id, revision },
    design: JSON.parse(design) as StallDesign,
    analysis: JSON.parse(analysis) as StallAnalysis | null,
  };
}

/** Null until the game has been approved. */
export function approvedVersion(store: Store, { versionId }: StallRow): StallVersion | null {
  return versionId === null ? null : versionById(store, versionId);
}

/** A member of a team cannot play its stall for money. */
export function addMember(store: Store, id: number, playerId: number): void {
  store.run('INSERT OR IGNORE INTO stall_members VALUES (?, ?)', id, playerId);
}

export function isMember(store: Store, id: number, playerId: number): boolean {
  const sql = 'SELECT 1 FROM stall_members WHERE stall_id = ? AND player_id = ?';
  return store.get(sql, id, playerId) !== undefined;
}
