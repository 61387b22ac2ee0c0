import { CircleDot, Hand, ListChecks, MonitorPlay, Spade } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Game, TableMode } from '../../../main/contract/table';
import { Button } from '../../controls/button';
import { send, view } from '../../link/booth';
import { useBackdrop } from '../../shared/backdrop';

type Way = [mode: TableMode, Icon: typeof Spade, name: string, detail: string];

const WAYS: Record<Game, Way[]> = {
  blackjack: [
    [
      'screen',
      MonitorPlay,
      'The screen deals',
      'You take the bets, and tap what each player calls',
    ],
    ['quick', Hand, 'Real cards, quick', 'You know the game. One tap a seat says who won'],
    ['guided', ListChecks, 'Real cards, guided', 'Tap each card. The screen says what comes next'],
  ],
  roulette: [
    ['screen', MonitorPlay, 'The screen spins', 'You place the chips, and tap Spin'],
    ['wheel', CircleDot, 'A real wheel', 'You spin, then tap the winning number'],
  ],
};

/** It unseats everyone, even if the dealer never took the table over. */
async function handBack(game: Game): Promise<void> {
  if (await send('run-table', { mode: 'self', game })) await send('lock', {});
}

export function TablePicker({ onChosen }: { onChosen: () => void }): VNode {
  useBackdrop();
  const { table } = view();
  const run = async (mode: TableMode, game: Game): Promise<void> => {
    if (await send('run-table', { mode, game })) onChosen();
  };
  return (
    <main class="table-picker" aria-label="Choose a game">
      {table.games.map((game) => (
        <section key={game}>
          <h2>{game}</h2>
          <div class="choices">
            {WAYS[game].map(([mode, Icon, name, detail]) => (
              <Button
                key={mode}
                pressed={table.mode === mode && table.game === game}
                detail={detail}
                onPress={() => run(mode, game)}
              >
                <Icon size={64} /> {name}
              </Button>
            ))}
          </div>
        </section>
      ))}
      <Button
        look="quiet"
        detail="Everyone is unseated, and signs in for themselves"
        onPress={() => handBack(table.game)}
      >
        Finish dealing
      </Button>
    </main>
  );
}
