import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../controls/button';
import { Confirm } from '../../controls/dialog';
import { send, view } from '../../link/booth';
import { Leaders } from '../leaderboard/leaders';

export function DashboardPage(): VNode {
  const { state } = view().fair;
  const [isClosing, setClosing] = useState(false);
  const [savedPath, setSavedPath] = useState<string | null>(null);
  const exportCsv = async (): Promise<void> =>
    setSavedPath((await send('export', { format: 'csv' }))?.result.path ?? null);
  return (
    <div class="sheets">
      <section class="sheet">
        <h3>The fair</h3>
        {state === 'open' ? (
          <Button onPress={() => setClosing(true)}>Close the fair</Button>
        ) : (
          <Button onPress={() => send('open-fair', {})}>Open the fair</Button>
        )}
        <Button onPress={exportCsv}>Export CSV</Button>
        {savedPath && <p role="status">Saved {savedPath}</p>}
      </section>
      <section class="sheet">
        <h3>Leaders</h3>
        <Leaders count={10} />
      </section>
      {isClosing && (
        <Confirm
          title="Close the fair?"
          action="Close it"
          onConfirm={() => send('close-fair', {})}
          onClose={() => setClosing(false)}
        >
          Rounds under way will finish, and no new bet will be taken.
        </Confirm>
      )}
    </div>
  );
}
