import type { Command } from 'commander';
import { addExportCommand } from './export';
import type { Platform } from './platform';

/** The commands that do from a terminal what the organiser's desk does. */
export function addDeskCommands(program: Command, platform: Platform): void {
  void platform;
  addExportCommand(program);
}
