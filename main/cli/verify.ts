import type { Command } from 'commander';
import { Refusal } from '../contract/refusal';
import { verifyFair } from '../fair/audit/verify';
import type { Verification } from '../fair/audit/verify';
import { checkDecisionsPrize } from '../lesson/best-decisions';
import type { Store } from '../storage/store';
import { readingFair } from './data-option';

const MOST_PROBLEMS_SHOWN = 20;

/** Decisions can be weighed only in rounds that are sound. */
function verifyAll(store: Store): Verification {
  const verified = verifyFair(store);
  if (verified.problems.length > 0) return verified;
  return { ...verified, problems: store.transaction(() => checkDecisionsPrize(store)) };
}

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description('check the file, the books, and what each finished round paid')
    .action(async (_: unknown, command: Command) => {
      const { problems, players, settledRounds, openRounds, transfers } = await readingFair(
        command,
        verifyAll,
      );
      if (problems.length > 0) {
        const heading = `The fair failed its check. Problems found: ${problems.length}.`;
        throw new Refusal(
          'storage',
          [heading, ...problems.slice(0, MOST_PROBLEMS_SHOWN)].join('\n'),
        );
      }
      console.log(
        `The books balance. Players: ${players}. Ledger entries: ${transfers}. ` +
          `Rounds settled again: ${settledRounds}. Rounds still open: ${openRounds}.`,
      );
    });
}
