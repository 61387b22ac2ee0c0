import type { CommandType, ParsedInputOf, ResultOf } from '../contract/requests';
import type { StaffRole } from '../contract/view';
import type { Context } from './context';

export interface Handler<Type extends CommandType> {
  /** `table` is whoever runs this booth's table: its signed-in players, or else its dealer. */
  role: 'anyone' | 'table' | StaffRole;
  /** Changes nothing stored, so needs no stored reply and works after the fair is finalised. */
  reads?: true;
  /** Refused if the table has moved on since the screen last saw it. */
  checksRevision?: true;
  worksWhenFinal?: true;
  run(context: Context, input: ParsedInputOf<Type>): ResultOf<Type>;
}

export type Handlers<Commands> = { [Type in keyof Commands & CommandType]: Handler<Type> };
