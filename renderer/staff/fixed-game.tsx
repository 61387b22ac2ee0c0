import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { stallGameId, stallIdOf } from '../../main/contract/games/stall-design';
import type { GameId } from '../../main/contract/table';
import { Button } from '../controls/button';
import type { ButtonProps } from '../controls/button';
import { Choice } from '../controls/choice';
import { Dialog } from '../controls/dialog';
import { gameName } from '../games/list';
import { GAME_IDS } from '../games/staff-list';
import { useQuery } from '../link/use-query';

interface FixedGameProps {
  label: string;
  value: GameId | null;
  onChoose: (game: GameId | null) => unknown;
  disabled?: ButtonProps['disabled'];
}

const A_STALL = '';

/** Which one game a booth plays: one of the house's, a stall's, or any. */
export function FixedGame({ label, value, onChoose, disabled }: FixedGameProps): VNode {
  const [isPicking, setPicking] = useState(false);
  const stalls = (useQuery('stalls', {}) ?? []).filter(({ propsOnly }) => !propsOnly);
  const isStall = value !== null && stallIdOf(value) !== null;
  const options: [GameId | null, string][] = [
    [null, t`Any`],
    ...GAME_IDS.map((game): [GameId, string] => [game, gameName(game)]),
  ];
  if (isStall || stalls.length > 0) options.push([A_STALL, t`A stall`]);
  return (
    <>
      <Choice
        {...{ label, options, disabled }}
        value={isStall ? A_STALL : value}
        onChoose={(game) => (game === A_STALL ? setPicking(true) : onChoose(game))}
      />
      {isPicking && (
        <Dialog title={t`Which stall?`} onClose={() => setPicking(false)} class="confirm">
          <div class="desk-list scrolls">
            {stalls.map(({ stallId, name }) => (
              <Button
                key={stallId}
                look="quiet"
                pressed={stallGameId(stallId) === value}
                onPress={() => {
                  setPicking(false);
                  onChoose(stallGameId(stallId));
                }}
              >
                <bdi class="one-line">{name}</bdi>
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
