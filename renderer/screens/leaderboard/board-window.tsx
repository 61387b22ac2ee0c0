import type { VNode } from 'preact';
import { useBackdrop } from '../backdrop';
import { Leaders } from './leaders';

/** The whole screen given to the leaderboard, for a second display. */
export function BoardWindow(): VNode {
  useBackdrop();
  return (
    <main class="fill row">
      <div class="panel dialog leaders-dialog">
        <h1>Leaders</h1>
        <Leaders count={10} />
      </div>
    </main>
  );
}
