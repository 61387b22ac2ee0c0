import { msg, select, t } from '@lingui/core/macro';
import type {
  CashierEntry,
  CashierKind,
  EntryKind,
  History,
  HistoryEntry,
} from '../../../main/contract/history';
import { say } from '../../../main/contract/language';
import type { Message } from '../../../main/contract/language';
import { moneyText } from '../../../main/contract/money';
import type { GameId, RoundMode } from '../../../main/contract/table';
import { numberText } from '../format';

const ENTRY_WORDS: Record<Exclude<EntryKind, 'round'>, Message> = {
  grant: msg`Starting money`,
  void: msg`Voided`,
  correction: msg`Corrected`,
  adjustment: msg`Balance adjusted`,
  'top-up': msg`Top-up`,
  'top-up-undone': msg`Top-up undone`,
  'buy-chips': msg`Bought chips`,
  'cash-in': msg`Cashed in chips`,
  'to-stall': msg`Paid a stall`,
  'from-stall': msg`Paid by a stall`,
};

const CORRECTED_WORDS: Record<CashierKind, [reversed: Message, changed: Message]> = {
  'buy-chips': [msg`Purchase of chips reversed`, msg`Purchase of chips changed`],
  'cash-in': [msg`Cashing in reversed`, msg`Cashing in changed`],
  'to-stall': [msg`Payment to a stall reversed`, msg`Payment to a stall changed`],
  'from-stall': [msg`Payment by a stall reversed`, msg`Payment by a stall changed`],
};

const MODE_WORDS: Record<RoundMode, Message> = {
  props: msg`At the stall, with its keeper`,
  self: msg`On the screen`,
  screen: msg`On the screen, with a dealer`,
  quick: msg`Real cards, results only`,
  guided: msg`Real cards`,
  wheel: msg`Real wheel`,
};

const STATUS_WORDS = {
  open: msg`in play`,
  settled: null,
  corrected: msg`corrected later`,
  void: msg`void`,
};

export function modeText(mode: RoundMode): string {
  return say(MODE_WORDS[mode]);
}

/** As it was first entered. */
export function cashierEntryInWords(entry: CashierEntry): string {
  const { kind, name } = entry;
  const [stall, amount] = [entry.stall ?? '', moneyText(entry.enteredCents)];
  return {
    'buy-chips': t`${name} bought ${amount} of chips.`,
    'cash-in': t`${name} cashed in ${amount}.`,
    'to-stall': t`${name} paid ${stall} ${amount}.`,
    'from-stall': t`${stall} paid ${name} ${amount}.`,
  }[kind];
}

export function standingInWords({ cents, enteredCents }: CashierEntry): string | null {
  if (cents === enteredCents) return null;
  return cents === 0 ? t`It was reversed later.` : t`It was changed to ${moneyText(cents)} later.`;
}

function whoDidIt(role: string): string {
  return select(role, {
    organiser: 'by the organiser',
    dealer: 'by the dealer',
    other: `by the ${role}`,
  });
}

/** What happened, and a line of detail. */
export function entryInWords(
  entry: HistoryEntry,
  nameOfGame: (game: GameId) => string,
): [string, string] {
  const { kind, round, role, note, corrects, cashierEntry } = entry;
  const where = entry.device && t`On ${{ device: entry.device }}`;
  if (kind === 'round') {
    if (!round) return [t`A round`, ''];
    const status = STATUS_WORDS[round.status];
    const how = [modeText(round.mode), status && say(status), where];
    return [
      t`${round.title ?? nameOfGame(round.game)}, round ${round.id}`,
      how.filter(Boolean).join(' · '),
    ];
  }
  const why = kind === 'grant' ? [] : [note, whoDidIt(role), where];
  let what = say(ENTRY_WORDS[kind]);
  if (round) what = kind === 'void' ? t`Voided round ${round.id}` : t`Corrected round ${round.id}`;
  if (corrects) {
    what = say(CORRECTED_WORDS[corrects.kind][corrects.cents === 0 ? 0 : 1]);
    why.unshift(t`${moneyText(corrects.cents)}, not ${moneyText(corrects.enteredCents)}`);
  }
  if (cashierEntry) why.push(standingInWords(cashierEntry));
  return [what, why.filter(Boolean).join(' · ')];
}

export function rankInWords({ rank, rankIsFrozen }: History): string {
  if (!rank) return t`Not ranked`;
  const [place, ranked] = [numberText(rank.place), numberText(rank.of)];
  if (!rankIsFrozen)
    return rank.tied ? t`Joint rank ${place} of ${ranked}` : t`Rank ${place} of ${ranked}`;
  return rank.tied
    ? t`Joint rank ${place} of ${ranked} when the board froze`
    : t`Rank ${place} of ${ranked} when the board froze`;
}
