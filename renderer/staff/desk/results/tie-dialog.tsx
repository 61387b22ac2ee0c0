import { plural, t } from '@lingui/core/macro';
import { Dices, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Tie } from '../../../../main/contract/commands/desk';
import { moneyText } from '../../../../main/contract/money';
import { prizeName } from '../../../../main/contract/prizes';
import { Button } from '../../../controls/button';
import { Dialog } from '../../../controls/dialog';
import { Name } from '../../../controls/name';
import { listText } from '../../../shared/format';
import { prizeInSentence } from '../../../shared/standings/prize-name';

const MOST_SHOWN = 200;

interface TieDialogProps {
  tie: Tie;
  /** With no winners, there is a draw. */
  onSettle: (playOffWinners?: number[]) => unknown;
  onClose: () => void;
}

export function tieWords({ contenders, places }: Tie): string {
  const prizes = listText(places.map(prizeInSentence), 'conjunction');
  const balance = moneyText(contenders[0]?.balanceCents ?? 0);
  return plural(contenders.length, {
    one: `# player is tied at ${balance} for ${prizes}.`,
    other: `# players are tied at ${balance} for ${prizes}.`,
  });
}

export function TieDialog({ tie, onSettle, onClose }: TieDialogProps): VNode {
  const { contenders, places } = tie;
  const [winners, setWinners] = useState<number[]>([]);
  const toggle = (id: number): void =>
    setWinners(
      winners.includes(id)
        ? winners.filter((winner) => winner !== id)
        : [...winners.slice(0, places.length - 1), id],
    );
  const settle = (playOffWinners?: number[]): void => {
    onClose();
    onSettle(playOffWinners);
  };
  return (
    <Dialog title={t`Settle the tie`} onClose={onClose} class="desk-tie">
      <p class="lead">
        {tieWords(tie)} {t`Either way, it goes on the record.`}
      </p>
      <div class="sheets">
        <section class="sheet">
          <h3>{t`By a play-off`}</h3>
          <p class="muted">
            {places.length > 1
              ? t`Hold it any way you like. Then tap the winners, best first.`
              : t`Hold it any way you like. Then tap the winner.`}
          </p>
          <div class="desk-list scrolls">
            {contenders.slice(0, MOST_SHOWN).map(({ playerId, name }) => {
              const place = places[winners.indexOf(playerId)];
              return (
                <Button
                  key={playerId}
                  look="quiet"
                  pressed={place !== undefined}
                  onPress={() => toggle(playerId)}
                >
                  <Name name={name} /> {place && <small>{prizeName(place)}</small>}
                </Button>
              );
            })}
          </div>
          <Button
            look="gold"
            class="desk-foot"
            disabled={winners.length < places.length && t`Tap who won the play-off first.`}
            onPress={() => settle(winners)}
          >
            <Swords size={28} /> {t`Record the play-off`}
          </Button>
        </section>
        <section class="sheet">
          <h3>{t`By a random draw`}</h3>
          <p class="muted">{t`The computer draws lots. Each player has the same chance.`}</p>
          <Dices class="desk-emblem" size={150} strokeWidth={1.2} />
          <Button look="gold" class="desk-foot" onPress={() => settle()}>
            <Dices size={28} /> {t`Draw lots`}
          </Button>
        </section>
      </div>
    </Dialog>
  );
}
