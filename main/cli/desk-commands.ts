import type { Command } from 'commander';
import { addExportCommand } from './export';
import { addImportCommand } from './import';
import type { Platform } from './platform';
import { addResetPinCommand } from './reset-pin';

/** The commands that do from a terminal what the organiser's desk does. */
export function addDeskCommands(program: Command, platform: Platform): void {
  addImportCommand(program);
  addExportCommand(program, platform);
  addResetPinCommand(program);
}
