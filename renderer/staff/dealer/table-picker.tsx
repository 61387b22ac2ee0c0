import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { say } from '../../../main/contract/language';
import type { GameId, TableMode } from '../../../main/contract/table';
import { Button } from '../../controls/button';
import { gameName } from '../../games/list';
import { staffScreenOf } from '../../games/staff-list';
import { send, view } from '../../link/booth';
import { useBackdrop } from '../../shared/backdrop';

/** It unseats everyone, even if the dealer never took the table over. */
async function handBack(game: GameId): Promise<void> {
  if (await send('run-table', { mode: 'self', game })) await send('lock', {});
}

export function TablePicker({ onChosen }: { onChosen: () => void }): VNode {
  useBackdrop();
  const { table } = view();
  const run = async (mode: TableMode, game: GameId): Promise<void> => {
    if (await send('run-table', { mode, game })) onChosen();
  };
  return (
    <main class="table-picker" aria-label={t`Choose a game`}>
      {table.games.map((game) => (
        <section key={game}>
          <h2>{gameName(game)}</h2>
          <div class="choices">
            {staffScreenOf(game).ways.map(({ mode, Icon, name, detail }) => (
              <Button
                key={mode}
                pressed={table.mode === mode && table.game === game}
                detail={say(detail)}
                onPress={() => run(mode, game)}
              >
                <Icon size={64} /> {say(name)}
              </Button>
            ))}
          </div>
        </section>
      ))}
      <Button
        look="quiet"
        detail={t`Everyone is unseated, and signs in for themselves`}
        onPress={() => handBack(table.game)}
      >{t`Finish dealing`}</Button>
    </main>
  );
}
