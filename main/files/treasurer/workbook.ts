import { t } from '@lingui/core/macro';
import { paidByText, rafflePrizeName } from '../../contract/charity-words';
import type { TopUp } from '../../contract/commands/charity';
import { workbookBytes } from '../xlsx/workbook';
import type { Sheet, SheetCell } from '../xlsx/workbook';
import { tillOf } from './report';
import type { TreasurersReport } from './report';

const columns = (...headings: string[]): Sheet['columns'] =>
  headings.map((heading) => ({ heading, width: 22 }));

/** A gift is a plain number, since the workbook's sign for money is that of Chance Money. */
function cellsOf(topUp: TopUp): SheetCell[] {
  const { seq, at, name, paidBy, giftCents, cents } = topUp;
  return [seq, new Date(at), name, tillOf(topUp), paidByText(paidBy), giftCents / 100, { cents }];
}

/** Top-ups that were undone have a sheet of their own, so that the gifts' column adds up. */
export function treasurersWorkbook(report: TreasurersReport): Promise<Uint8Array> {
  const { topUps, draws, rafflePrizes } = report;
  const headings = [
    ...[t`Entry`, t`Time (UTC)`, t`Name`, t`Taken at`, t`Paid by`, t`Gift`, t`Chance Money`],
  ];
  return workbookBytes([
    {
      name: t`Top-ups`,
      columns: columns(...headings),
      rows: topUps.filter(({ undone }) => !undone).map(cellsOf),
    },
    {
      name: t`Undone`,
      columns: columns(...headings, t`Reason`, t`Already spent`),
      rows: topUps.flatMap((each) =>
        each.undone
          ? [[...cellsOf(each), each.undone.reason, { cents: each.undone.shortCents }]]
          : [],
      ),
    },
    {
      name: t`Raffle`,
      columns: columns(
        t`Time (UTC)`,
        t`Prize`,
        t`Name`,
        t({ message: 'Ticket', context: 'in the raffle' }),
        t`Tickets in the drum`,
        t`Note`,
      ),
      rows: draws.map(({ at, prize, name, ticket, ticketCount, isPassedOver }) => [
        ...[new Date(at), rafflePrizeName(rafflePrizes, prize), name, ticket, ticketCount],
        isPassedOver ? t`Passed over` : null,
      ]),
    },
  ]);
}
