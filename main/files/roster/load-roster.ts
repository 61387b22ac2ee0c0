import { readFile, stat } from 'node:fs/promises';
import { msg } from '@lingui/core/macro';
import { Refusal } from '../../contract/refusal';
import type { Words } from '../../contract/refusal';
import type { Roster, RosterChoices } from '../../contract/roster';
import { causeOf, whyNotAFile } from '../write-atomic';
import { readRoster, refuseOversizedRoster } from './read-roster';

export type RosterRequest = { source: { file: string } | { text: string } } & RosterChoices;

async function bytesOf(file: string): Promise<Uint8Array> {
  const cannotRead = (cause: Words): Refusal =>
    new Refusal('invalid', msg`Could not read ${file}.`, cause);
  const refuse = (error: NodeJS.ErrnoException): never => {
    if (error.code === 'ENOENT') throw cannotRead(msg`There is no such file.`);
    throw cannotRead(error.code === 'EACCES' ? msg`Reading it is not allowed.` : causeOf(error));
  };
  const stats = await stat(file).catch(refuse);
  if (!stats.isFile()) throw cannotRead(whyNotAFile(stats));
  refuseOversizedRoster(stats.size);
  return readFile(file).catch(refuse);
}

export async function loadChosenRoster({ source, ...choices }: RosterRequest): Promise<Roster> {
  return readRoster('file' in source ? await bytesOf(source.file) : source.text, choices);
}
