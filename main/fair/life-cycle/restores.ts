// The record of restores. A restore cannot wipe it: each carries the earlier ones forward.
import { t } from '@lingui/core/macro';
import { oneFullStop } from '../../contract/sentence';
import type { Store } from '../../storage/store';
import { saveNote, writeJournal } from '../journal';
import type { Settlement } from '../standings/ranking';

interface UndoneDraw<Winners> {
  /** The same in every copy that has the draw. */
  key: string;
  method: Settlement['method'];
  winners: Winners;
}

/** Winners' names are kept in a note: the restored fair may not know them, and notes get erased. */
interface Restore<Winners> {
  generation: number;
  /** `carried-on` is the choice of a file that had gone back. */
  how: 'restored' | 'carried-on';
  rounds: number;
  draws: UndoneDraw<Winners>[];
  undidFinalising: boolean;
}

/** A restore as it passes from one file to another. Format 1 noted only the time. */
export interface NamedRestore {
  at: number;
  restore: Restore<string> | null;
}

export type NamedDraw = UndoneDraw<string>;

export interface JournalRow {
  seq: number;
  kind: string;
  detail: string | null;
  at: number;
}

export function restoresIn(store: Store): NamedRestore[] {
  const sql = "SELECT detail, at FROM journal WHERE kind = 'restored' ORDER BY seq";
  return store.all<JournalRow>(sql).map(({ detail, at }) => {
    if (detail === null) return { at, restore: null };
    const restore = JSON.parse(detail) as Restore<number>;
    const draws = restore.draws.map((draw) => ({
      ...draw,
      winners: store.value<string>('SELECT text FROM notes WHERE id = ?', draw.winners),
    }));
    return { at, restore: { ...restore, draws } };
  });
}

/** The draws, the raffle's too, and the play-offs among some of a file's journal entries. */
export function drawsAmong(store: Store, rows: JournalRow[]): NamedDraw[] {
  const nameOf = (id: number): string =>
    store.value<string>('SELECT staff_name FROM names WHERE player_id = ?', id);
  return rows.flatMap(({ seq, kind, detail, at }) => {
    if (kind === 'raffle-draw') {
      const id = store.value('SELECT player_id FROM journal WHERE seq = ?', seq);
      return { key: [seq, at, id].join(), method: 'draw' as const, winners: nameOf(id) };
    }
    if (kind !== 'tie' || detail === null) return [];
    const { method, winners } = JSON.parse(detail) as Settlement;
    if (winners.length === 0) return [];
    return { key: [seq, at, ...winners].join(), method, winners: winners.map(nameOf).join(', ') };
  });
}

function write(store: Store, { at, restore }: NamedRestore): void {
  const draws = restore?.draws.map((draw) => ({ ...draw, winners: saveNote(store, draw.winners) }));
  const detail = restore ? { ...restore, draws } : undefined;
  writeJournal(store, { role: 'organiser', at }, { kind: 'restored', detail });
}

/** `earlier` are the restores that the copies being replaced know of. */
export function recordRestore(
  store: Store,
  { at, ...restore }: Restore<string> & { at: number },
  earlier: NamedRestore[],
): void {
  const keyOf = (each: NamedRestore): number => each.restore?.generation ?? each.at;
  const known = new Map(restoresIn(store).map((each) => [keyOf(each), each]));
  for (const each of earlier) {
    if (known.has(keyOf(each))) continue;
    known.set(keyOf(each), each);
    write(store, each);
  }
  const draws = new Map(restore.draws.map((draw) => [draw.key, draw]));
  write(store, { at, restore: { ...restore, draws: [...draws.values()] } });
}

function wordsFor({ how, rounds, draws, undidFinalising }: Restore<string>): string {
  return [
    how === 'restored'
      ? t`A backup was restored.`
      : t`The organiser carried on with a file that had gone back.`,
    rounds > 0 && t`Rounds undone: ${rounds}.`,
    undidFinalising && t`That undid the final results.`,
    ...draws.map(({ method, winners }) =>
      method === 'draw'
        ? oneFullStop(t`That undid a draw won by ${winners}.`)
        : oneFullStop(t`That undid a play-off won by ${winners}.`),
    ),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Lines for the results' record, by the `seq` of their entry in the journal. */
export function restoreWords(store: Store): Map<number, string> {
  const seqs = store.all<JournalRow>(
    "SELECT seq FROM journal WHERE kind = 'restored' ORDER BY seq",
  );
  const restores = restoresIn(store);
  return new Map(
    seqs.flatMap(({ seq }, index) => {
      const restore = restores[index]?.restore;
      return restore ? [[seq, wordsFor(restore)] as const] : [];
    }),
  );
}
