import type {
  CashierEntry,
  CashierKind,
  EntryKind,
  History,
  HistoryEntry,
} from '../../../main/contract/history';
import { moneyText } from '../../../main/contract/money';
import type { TableMode } from '../../../main/contract/table';

const ENTRY_WORDS: Record<Exclude<EntryKind, 'round'>, string> = {
  grant: 'Starting money',
  void: 'Voided',
  correction: 'Corrected',
  adjustment: 'Balance adjusted',
  'buy-chips': 'Bought chips',
  'cash-in': 'Cashed in chips',
  'to-stall': 'Paid a stall',
  'from-stall': 'Paid by a stall',
};

const CORRECTED_WORDS: Record<CashierKind, [reversed: string, changed: string]> = {
  'buy-chips': ['Purchase of chips reversed', 'Purchase of chips changed'],
  'cash-in': ['Cashing in reversed', 'Cashing in changed'],
  'to-stall': ['Payment to a stall reversed', 'Payment to a stall changed'],
  'from-stall': ['Payment by a stall reversed', 'Payment by a stall changed'],
};

export const MODE_WORDS: Record<TableMode, string> = {
  self: 'On the screen',
  screen: 'On the screen, with a dealer',
  quick: 'Real cards, results only',
  guided: 'Real cards',
  wheel: 'Real wheel',
};

const STATUS_WORDS = { open: 'in play', settled: '', corrected: 'corrected later', void: 'void' };

/** As it was first entered. */
export function cashierEntryInWords({ kind, name, stall, enteredCents }: CashierEntry): string {
  const amount = moneyText(enteredCents);
  return {
    'buy-chips': `${name} bought ${amount} of chips.`,
    'cash-in': `${name} cashed in ${amount}.`,
    'to-stall': `${name} paid ${stall} ${amount}.`,
    'from-stall': `${stall} paid ${name} ${amount}.`,
  }[kind];
}

export function standingInWords({ cents, enteredCents }: CashierEntry): string | null {
  if (cents === enteredCents) return null;
  return cents === 0 ? 'It was reversed later.' : `It was changed to ${moneyText(cents)} later.`;
}

export function entryInWords(entry: HistoryEntry): [string, string] {
  const { kind, round, role, note, corrects, cashierEntry } = entry;
  if (kind !== 'round') {
    const why = kind === 'grant' ? [] : [note, `by the ${role}`];
    let what = round ? `${ENTRY_WORDS[kind]} round ${round.id}` : ENTRY_WORDS[kind];
    if (corrects) {
      what = CORRECTED_WORDS[corrects.kind][corrects.cents === 0 ? 0 : 1];
      why.unshift(`${moneyText(corrects.cents)}, not ${moneyText(corrects.enteredCents)}`);
    }
    if (cashierEntry) why.push(standingInWords(cashierEntry));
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
