import type { Push, Reply } from '../contract/requests';

/** Whatever answers a screen. The screen cannot tell what that is. */
export interface Endpoint {
  handle(request: unknown): Promise<Reply>;
  /** Returns the way to stop watching. */
  watch(listener: (push: Push) => void): () => void;
}
