import type { Command } from 'commander';
import type { Platform } from './platform';

export function addReportCommand(program: Command, platform: Platform): void {
  void [program, platform];
}
