// When a table may have its game's counting trainer: only while nobody there is ranked.
import { msg } from '@lingui/core/macro';
import type { TrainingView } from '../../contract/games/training';
import { Refusal } from '../../contract/refusal';
import type { Context } from '../context';
import { clearFelt, requireBetweenRounds, roundIsOpen, takenSeats } from './table';
import type { Table } from './table';
import { gameAt, keep, rulesInForce } from './table-game';

function mayTrain(table: Table): boolean {
  const seats = takenSeats(table);
  const isPractice = seats.length > 0 && seats.every(({ playerId }) => playerId === null);
  return isPractice && table.mode === 'self' && gameAt(table).trainer !== undefined;
}

/** The shoe goes too, or a count learnt in practice could be bet on in earnest. */
export function stopTraining(table: Table): void {
  if (table.trainedGame === undefined) return;
  if (roundIsOpen(table))
    throw new Refusal('not-now', msg`Please wait until this practice hand is over.`);
  keep(table, table.trainedGame, { kit: undefined });
  delete table.trainedGame;
}

export function train(table: Table, on: boolean): void {
  if (!on) return stopTraining(table);
  if (!mayTrain(table)) {
    throw new Refusal(
      'not-now',
      msg`The counting trainer is only for a table where everyone is practising.`,
    );
  }
  requireBetweenRounds(table);
  keep(table, table.game, { kit: undefined });
  clearFelt(table);
  table.trainedGame = table.game;
}

/** `offered` is what the player whose turn it is can choose from. */
export function trainingView(
  context: Context,
  table: Table,
  offered?: readonly string[],
): TrainingView | undefined {
  const game = gameAt(table);
  if (!game.trainer || !mayTrain(table)) return undefined;
  if (table.trainedGame !== game.id) return { count: null, question: null };
  const due = offered && table.round ? { record: table.round.record, offered } : null;
  return game.trainer.view(
    rulesInForce(context, table, game),
    table.kept[game.id]?.kit ?? null,
    due,
  );
}
