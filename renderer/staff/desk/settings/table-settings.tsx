import type { VNode } from 'preact';
import { WHEELS } from '../../../../main/contract/games/roulette';
import type { Game } from '../../../../main/contract/table';
import { OFF_ON } from '../../../controls/choice';
import { send, view } from '../../../link/booth';
import { HouseEdge } from './house-edge';
import { changeSettings, ChoiceRow, DOLLARS, NumberRow, SECONDS, SwitchRow } from './rows';

const WHEEL_NAMES = [
  ['double-zero', '0 and 00'],
  ['single-zero', 'One zero'],
] as const;

const BOOTH_GAMES: [Game | null, string][] = [
  [null, 'Both'],
  ['blackjack', 'Blackjack'],
  ['roulette', 'Roulette'],
];

const COACHING = [
  ['off', 'Off'],
  ['hint', 'Hints'],
  ['odds', 'Exact odds'],
] as const;

export function TableSettings(): VNode {
  const { roulette } = view().fair.settings;
  const { games } = view().table;
  const pockets = WHEELS[roulette.wheel].length;
  const edge = (pockets - 36) / pockets;
  const when = roulette.halfBack ? 'or half that on even-money bets' : 'on all but the top line';
  return (
    <>
      <div class="column desk-stack">
        <section class="sheet">
          <h3>Roulette</h3>
          <ChoiceRow
            label="Wheel"
            hint={`${pockets} pockets`}
            options={WHEEL_NAMES}
            value={roulette.wheel}
            onChoose={(wheel) => changeSettings({ roulette: { ...roulette, wheel } })}
          />
          <ChoiceRow<boolean>
            label="Half back"
            hint="On a zero, even-money bets lose only half"
            options={OFF_ON}
            value={roulette.halfBack}
            onChoose={(halfBack) => changeSettings({ roulette: { ...roulette, halfBack } })}
          />
        </section>
        <HouseEdge
          edge={edge}
          when={roulette.halfBack || pockets > 37 ? when : 'whatever they bet on'}
        />
        <section class="sheet">
          <h3>Tables</h3>
          <ChoiceRow
            label="This booth plays"
            options={BOOTH_GAMES}
            value={games.length === 1 ? (games[0] ?? null) : null}
            onChoose={(game) => send('fix-game', { game })}
          />
          <NumberRow name="maxSeats" label="Seats at a table" min={1} max={7} show={String} />
        </section>
      </div>
      <section class="sheet">
        <h3>Limits</h3>
        <NumberRow
          name="blackjackMinCents"
          label="Smallest blackjack bet"
          hint="A seat, a round"
          {...DOLLARS}
        />
        <NumberRow
          name="blackjackMaxCents"
          label="Largest blackjack bet"
          hint="Before doubling or splitting"
          {...DOLLARS}
          step={5}
        />
        <NumberRow
          name="rouletteMinCents"
          label="Smallest roulette bet"
          hint="A player, a spin"
          {...DOLLARS}
        />
        <NumberRow
          name="rouletteMaxCents"
          label="Largest roulette bet"
          hint="All of a player's chips together"
          {...DOLLARS}
          step={5}
        />
        <NumberRow
          name="rouletteInsideMaxCents"
          label="Most on an inside spot"
          hint="One number pays 35 to 1"
          {...DOLLARS}
        />
      </section>
    </>
  );
}

export function PaceSettings(): VNode {
  const { coach } = view().fair.settings;
  return (
    <>
      <section class="sheet">
        <h3>Pace and help</h3>
        <NumberRow
          name="blackjackBetSeconds"
          label="Time to bet at blackjack"
          hint="After the first player is ready"
          {...SECONDS}
        />
        <NumberRow
          name="rouletteBetSeconds"
          label="Time to bet at roulette"
          hint="After the first player is ready"
          {...SECONDS}
        />
        <SwitchRow
          name="fast"
          label="Fast dealing"
          hint="Shorter deals and spins, for a long queue"
        />
        <ChoiceRow
          label="Coach"
          hint="Helps at blackjack"
          options={COACHING}
          value={coach}
          onChoose={(coach) => changeSettings({ coach })}
        />
        <SwitchRow name="practice" label="Practice" hint="Unranked play, also for the broke" />
      </section>
      <section class="sheet">
        <h3>Walking away</h3>
        <NumberRow
          name="turnWarnSeconds"
          label="Warn in a hand after"
          hint="A countdown shows on their seat"
          {...SECONDS}
        />
        <NumberRow
          name="turnSeconds"
          label="Stand for them after"
          hint="The hand is settled, and they leave"
          {...SECONDS}
        />
        <NumberRow
          name="idleSeconds"
          label="Lock an idle seat after"
          hint="Its player must sign in again"
          {...SECONDS}
        />
        <NumberRow
          name="stillHereSeconds"
          label="Free it after another"
          hint="Then anyone can sit there"
          {...SECONDS}
        />
        <NumberRow
          name="roundsPerSitting"
          label="Rounds a sitting"
          hint="Only while someone is waiting"
          min={0}
          max={1000}
          show={(rounds) => (rounds ? String(rounds) : 'No limit')}
          onChange={({ roundsPerSitting }) =>
            changeSettings({ roundsPerSitting: roundsPerSitting || null })
          }
        />
      </section>
    </>
  );
}
