import type { EntryKind, History, HistoryEntry } from '../../../main/contract/history';
import type { TableMode } from '../../../main/contract/table';

const ENTRY_WORDS: Record<Exclude<EntryKind, 'round'>, string> = {
  grant: 'Starting money',
  void: 'Voided',
  correction: 'Corrected',
  adjustment: 'Balance adjusted',
  'buy-chips': 'Bought chips',
  'cash-in': 'Cashed in chips',
  'to-stall': 'Paid a booth',
  'from-stall': 'Paid by a booth',
};

export const MODE_WORDS: Record<TableMode, string> = {
  self: 'On the screen',
  screen: 'On the screen, with a dealer',
  quick: 'Real cards, results only',
  guided: 'Real cards',
  wheel: 'Real wheel',
};

const STATUS_WORDS = { open: 'in play', settled: '', corrected: 'corrected later', void: 'void' };

export function entryInWords({ kind, round, role, note }: HistoryEntry): [string, string] {
  if (kind !== 'round') {
    const why = kind === 'grant' ? [] : [note, `by the ${role}`];
    const what = round ? `${ENTRY_WORDS[kind]} round ${round.id}` : ENTRY_WORDS[kind];
    return [what, why.filter(Boolean).join(' · ')];
  }
  const game = round?.game === 'roulette' ? 'Roulette' : 'Blackjack';
  const how = round ? [MODE_WORDS[round.mode], STATUS_WORDS[round.status]] : [];
  return [`${game}, round ${round?.id}`, how.filter(Boolean).join(' · ')];
}

export function rankInWords({ rank, rankIsFrozen }: History): string {
  if (!rank) return 'Not ranked';
  const words = `${rank.tied ? 'Joint rank' : 'Rank'} ${rank.place} of ${rank.of}`;
  return rankIsFrozen ? `${words} when the board froze` : words;
}

export function timeOfDay(at: number): string {
  return new Date(at).toLocaleTimeString([], { hour: 'numeric', minute: '2-digit' });
}

export function toneOf(cents: number): string {
  return cents > 0 ? 'gain' : cents < 0 ? 'loss' : '';
}
