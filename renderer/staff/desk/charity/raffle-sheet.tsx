import { plural, t } from '@lingui/core/macro';
import { Plus, RotateCcw, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MOST_RAFFLE_PRIZES } from '../../../../main/contract/charity';
import { rafflePrizeName, raffleRule } from '../../../../main/contract/charity-words';
import type { Raffle, RaffleDraw } from '../../../../main/contract/commands/charity';
import { moneyText } from '../../../../main/contract/money';
import { Button } from '../../../controls/button';
import { Choice, offOn } from '../../../controls/choice';
import { NumberDialog } from '../../../controls/stepper';
import { TextDialog } from '../../../controls/text-dialog';
import { problemWith, view } from '../../../link/booth';
import { changeSettings } from '../settings/rows';
import { DrawAgain, RaffleButton } from './raffle-draw';

/** A raffle that is switched on makes the starting money this many tickets. */
const TICKETS_TO_START = 10;

function Prizes({ draws }: Pick<Raffle, 'draws'>): VNode {
  const { rafflePrizes } = view().fair.settings;
  const [naming, setNaming] = useState<number | null>(null);
  const [absent, setAbsent] = useState<{ draw: RaffleDraw; drawCount: number } | null>(null);
  const rename = (place: number, name: string): Promise<string | null> =>
    problemWith('change-settings', {
      changes: { rafflePrizes: rafflePrizes.toSpliced(place, 1, name) },
    });
  return (
    <div class="desk-list scrolls">
      {rafflePrizes.map((_, place) => {
        const prize = rafflePrizeName(rafflePrizes, place + 1);
        const draw = draws.findLast((each) => each.prize === place + 1);
        return (
          <div key={place} class="row desk-raffle-prize">
            <Button detail={draw && <bdi>{draw.name}</bdi>} onPress={() => setNaming(place)}>
              <bdi>{prize}</bdi>
            </Button>
            {draw && (
              <Button
                look="quiet"
                label={t`Draw "${prize}" again`}
                onPress={() => setAbsent({ draw, drawCount: draws.length })}
              >
                <RotateCcw size={28} />
              </Button>
            )}
            {draws.length === 0 && rafflePrizes.length > 1 && (
              <Button
                look="quiet"
                label={t`Remove ${{ name: prize }}`}
                onPress={() => changeSettings({ rafflePrizes: rafflePrizes.toSpliced(place, 1) })}
              >
                <X size={28} />
              </Button>
            )}
          </div>
        );
      })}
      {rafflePrizes.length < MOST_RAFFLE_PRIZES && (
        <Button look="quiet" onPress={() => setNaming(rafflePrizes.length)}>
          {t`Add a prize`} <Plus size={28} />
        </Button>
      )}
      {naming !== null && (
        <TextDialog
          title={rafflePrizeName([], naming + 1)}
          label={t`What is the prize?`}
          action={t`Save`}
          initial={rafflePrizes[naming]}
          onText={(name) => rename(naming, name)}
          onClose={() => setNaming(null)}
        />
      )}
      {absent && <DrawAgain {...absent} onClose={() => setAbsent(null)} />}
    </div>
  );
}

export function RaffleSheet({ raffle }: { raffle: Raffle }): VNode {
  const { raffleTicketCents: ticketCents, startingCents } = view().fair.settings;
  const [isPricing, setPricing] = useState(false);
  const { draws, ticketCount } = raffle;
  const whyNot = draws.length > 0 && t`The draw has begun, so its tickets and prizes must stay.`;
  const usualCents = Math.ceil(startingCents / TICKETS_TO_START / 100) * 100;
  return (
    <section class="sheet">
      <div class="setting">
        <h3>{t`Raffle`}</h3>
        <Choice
          label={t`Raffle`}
          options={offOn()}
          value={ticketCents !== null}
          disabled={whyNot}
          onChoose={(on) =>
            changeSettings({ raffleTicketCents: on ? (ticketCents ?? usualCents) : null })
          }
        />
      </div>
      <p class="muted desk-small">{raffleRule(ticketCents ?? usualCents)}</p>
      {ticketCents !== null && (
        <>
          <Button
            disabled={whyNot}
            detail={plural(ticketCount, {
              one: '# ticket is in the drum',
              other: '# tickets are in the drum',
            })}
            onPress={() => setPricing(true)}
          >{t`A ticket for each ${{ amount: moneyText(ticketCents) }}`}</Button>
          <p class="muted desk-small">{t`List the best prize first. It is drawn last.`}</p>
          <Prizes draws={draws} />
          <div class="column desk-foot">
            <RaffleButton />
          </div>
        </>
      )}
      {isPricing && (
        <NumberDialog
          label={t`Chance Money for each ticket`}
          min={1}
          max={1_000_000}
          show={(whole) => moneyText(whole * 100)}
          onChange={(whole) => changeSettings({ raffleTicketCents: whole * 100 })}
          onClose={() => setPricing(false)}
        />
      )}
    </section>
  );
}
