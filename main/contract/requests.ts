// What crosses between a screen and main: requests one way, and replies and pushes the other.
// This folder holds their types and schemas, and is all of main that a screen may import.
import { msg } from '@lingui/core/macro';
import { z } from 'zod';
import type { Access, Command } from './access';
import { backupCommands } from './commands/backups';
import type { BackupResults } from './commands/backups';
import { boothsCommands } from './commands/booths';
import type { BoothsPush, BoothsResults } from './commands/booths';
import { charityCommands, charityFileCommands } from './commands/charity';
import type { CharityResults } from './commands/charity';
import { thisComputersCommands } from './commands/computer';
import type { ComputerResults } from './commands/computer';
import { contestCommands, reviewCommands } from './commands/contest';
import type { ContestResults } from './commands/contest';
import { dealerCommands } from './commands/dealer';
import type { DealerResults } from './commands/dealer';
import { designCommands, designWorkCommands } from './commands/designs';
import type { DesignResults } from './commands/designs';
import { deskCommands } from './commands/desk';
import type { DeskResults } from './commands/desk';
import { deskFileCommands } from './commands/desk-files';
import type { DeskFileResults } from './commands/desk-files';
import { fairsCommands } from './commands/fairs';
import type { FairsResults } from './commands/fairs';
import { joiningCommands } from './commands/joining';
import type { JoiningResults } from './commands/joining';
import { lessonCommands } from './commands/lesson';
import type { LessonPush, LessonResults } from './commands/lesson';
import { oddsCommands } from './commands/odds';
import type { OddsResults } from './commands/odds';
import { paperCommands } from './commands/papers';
import type { PaperResults } from './commands/papers';
import { phoneCommands, phoneHostingCommands } from './commands/phones';
import type { PhoneResults } from './commands/phones';
import { playerCommands } from './commands/players';
import type { PlayerResults } from './commands/players';
import { restoreCommands } from './commands/restore';
import type { RestoreResults } from './commands/restore';
import { roomCommands } from './commands/room';
import { rosterCommands, rosterFileCommands } from './commands/roster';
import type { RosterResults } from './commands/roster';
import { runningCommands } from './commands/running';
import type { RunningResults } from './commands/running';
import { stallCommands, stallDeskCommands } from './commands/stalls';
import type { StallResults } from './commands/stalls';
import { tableCommands } from './commands/table';
import type { TableResults } from './commands/table';
import { parse } from './parse';
import { Refusal } from './refusal';
import type { Refused } from './refusal';
import type { Update } from './view';

const commands = {
  ...tableCommands,
  ...joiningCommands,
  ...runningCommands,
  ...oddsCommands,
  ...dealerCommands,
  ...deskCommands,
  ...contestCommands,
  ...reviewCommands,
  ...deskFileCommands,
  ...playerCommands,
  ...rosterCommands,
  ...rosterFileCommands,
  ...paperCommands,
  ...charityCommands,
  ...charityFileCommands,
  ...backupCommands,
  ...restoreCommands,
  ...fairsCommands,
  ...lessonCommands,
  ...designCommands,
  ...designWorkCommands,
  ...stallCommands,
  ...stallDeskCommands,
  ...boothsCommands,
  ...phoneCommands,
  ...roomCommands,
  ...phoneHostingCommands,
  ...thisComputersCommands,
} satisfies Record<string, Command>;

type Results = TableResults &
  JoiningResults &
  RunningResults &
  OddsResults &
  DealerResults &
  DeskResults &
  ContestResults &
  DeskFileResults &
  PlayerResults &
  RosterResults &
  PaperResults &
  CharityResults &
  BackupResults &
  RestoreResults &
  FairsResults &
  LessonResults &
  DesignResults &
  StallResults &
  BoothsResults &
  PhoneResults &
  ComputerResults;

export type CommandType = keyof typeof commands;
export type InputOf<Type extends CommandType> = z.input<(typeof commands)[Type]['input']>;
export type ParsedInputOf<Type extends CommandType> = z.output<(typeof commands)[Type]['input']>;
export type ResultOf<Type extends CommandType> = Type extends keyof Results ? Results[Type] : void;

export const COMMAND_TYPES = Object.keys(commands) as CommandType[];

export function accessOf(type: CommandType): Access {
  return commands[type].access;
}

export interface Request<Type extends CommandType = CommandType> {
  /** Chosen by the sender. Sending it again gets the first result, and does nothing twice. */
  id: string;
  type: Type;
  input: InputOf<Type>;
  /** The table's revision as the screen last saw it. */
  revision?: number;
}

/** A request that has been checked, with its defaults filled in. */
export type ParsedRequest = Omit<Request, 'input'> & { input: ParsedInputOf<CommandType> };

/** A command that only reads has no update. */
export type Reply<Type extends CommandType = CommandType> =
  { ok: true; result: ResultOf<Type>; update: Update | null } | Refused;

/** What main tells a screen unasked. */
export type Push = { topic: 'update'; update: Update } | LessonPush | BoothsPush;

/** All that a screen can do: the preload script hands it exactly this. */
export interface Bridge {
  send<Type extends CommandType>(request: Request<Type>): Promise<Reply<Type>>;
  listen(listener: (push: Push) => void): void;
}

const envelope = z.strictObject({
  id: z.string().min(1).max(64),
  type: z.string().max(40),
  input: z.unknown(),
  revision: z.int().optional(),
});

export function parseRequest(raw: unknown): ParsedRequest {
  const request = parse(envelope, raw, 'the request');
  if (!Object.hasOwn(commands, request.type)) {
    throw new Refusal('invalid', msg`There is no command "${request.type}".`);
  }
  const type = request.type as CommandType;
  return { ...request, type, input: parse(commands[type].input, request.input, type) };
}

export { refused } from './refusal';
export type { Refused } from './refusal';
