import { inspect } from 'node:util';
import logging from 'electron-log/node';
import type { DataFolder } from '../storage/data-folder';

const LARGEST_FILE_BYTES = 2 ** 20;
/** A number of a PIN's length, unless it is part of a name or a place in a stack trace. */
const LIKE_A_PIN = /(?<![\w-]|(?:\.\w+|\d):)\d{4,12}(?![\w-])/g;

export interface Log {
  news: (text: string) => void;
  error: (error: unknown) => void;
}

/**
 * Writes logs/kiosk.log, which becomes kiosk.old.log when it is full. No request is ever logged,
 * and in case an error quotes one, whatever looks like a PIN is masked.
 */
export function openLog(folder: DataFolder): Log {
  const logger = logging.create({ logId: folder.path });
  logger.transports.console.level = false;
  // Otherwise it looks for a package.json in the working folder, and without one logs nothing.
  logger.transports.file.setAppName('Chance Fair');
  logger.transports.file.maxSize = LARGEST_FILE_BYTES;
  logger.transports.file.resolvePathFn = () => folder.at('logs', 'kiosk.log');
  const masked = (said: unknown): string =>
    (typeof said === 'string' ? said : inspect(said)).replace(LIKE_A_PIN, '[number]');
  return {
    news: (text) => logger.info(masked(text)),
    error: (error) => logger.error(masked(error)),
  };
}
