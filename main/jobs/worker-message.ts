import type { Refused } from '../contract/messages';

export type WorkerMessage = { progress: number } | { result: unknown } | { refusal: Refused };
