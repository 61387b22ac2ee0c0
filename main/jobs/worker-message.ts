import type { Refusal } from '../contract/refusal';

export type WorkerMessage =
  { progress: number } | { result: unknown } | { refusal: Pick<Refusal, 'code' | 'sentences'> };
