import { msg } from '@lingui/core/macro';
import { inEnglish } from '../contract/language';
import { areFinal } from '../contract/results';
import type { ResultLine, Results } from '../contract/results';

/**
 * The CSV has these in English. People build spreadsheets on them: add columns at the end, and
 * never reword one.
 */
export const STANDINGS_COLUMNS = {
  rank: msg`Rank`,
  name: msg`Name`,
  balance: msg`Balance`,
  rounds: msg`Rounds`,
  prize: msg`Prize`,
  tied: msg`Tied`,
  contending: msg`Prize undecided`,
  final: msg`Final`,
  rehearsal: msg`Rehearsal`,
  fair: msg`Fair`,
  class: msg`Class`,
  decisions: msg`Best decisions`,
  topUps: msg`Top-ups left out`,
};

export type TableCell = string | number | { cents: number } | null;

/** The one row that the CSV and the workbook both show, so that they cannot disagree. */
export function standingCells(
  standing: ResultLine,
  results: Results,
  inWords = inEnglish,
): TableCell[] {
  const { fair, decisionsPrize } = results;
  const { playerId, topUpsLeftOutCents } = standing;
  const yesOrNo = (isSo: boolean): string => inWords(isSo ? msg`yes` : msg`no`);
  return [
    standing.rank,
    standing.name,
    { cents: standing.balanceCents },
    standing.rounds,
    standing.prize,
    yesOrNo(standing.tied),
    yesOrNo(standing.contending),
    yesOrNo(areFinal(results)),
    yesOrNo(fair.rehearsal),
    fair.name,
    standing.className ?? null,
    decisionsPrize?.winners.some((winner) => winner.playerId === playerId) ? yesOrNo(true) : null,
    topUpsLeftOutCents === undefined ? null : { cents: topUpsLeftOutCents },
  ];
}

/** `97.50`: dollars as a spreadsheet reads them. */
export function decimalDollars(cents: number): string {
  return (cents / 100).toFixed(2);
}
