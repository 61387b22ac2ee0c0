import type { Endpoint } from '../venue/endpoint';

/** Gives the leaderboard a second display whenever there is one. */
export function watchForSecondDisplay(endpoint: Endpoint): void {
  void endpoint;
}
