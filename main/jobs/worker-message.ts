import type { Refused } from '../contract/requests';

export type WorkerMessage = { progress: number } | { result: unknown } | { refusal: Refused };
