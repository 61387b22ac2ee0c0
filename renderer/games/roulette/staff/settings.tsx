import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { WHEELS } from '../../../../main/contract/games/roulette';
import { offOn } from '../../../controls/choice';
import { view } from '../../../link/booth';
import { HouseEdge } from '../../../staff/desk/settings/house-edge';
import {
  changeSettings,
  ChoiceRow,
  MONEY,
  NumberRow,
  SECONDS,
} from '../../../staff/desk/settings/rows';
import type { GameSettings } from '../../staff-screen';

function Rules(): VNode {
  const { roulette } = view().fair.settings;
  const pockets = WHEELS[roulette.wheel].length;
  const explain = (amount: string, bet: string): string => {
    if (roulette.halfBack)
      return t`Players lose ${amount} of each ${bet} bet, on average, or half that on even-money bets`;
    return roulette.wheel === 'double-zero'
      ? t`Players lose ${amount} of each ${bet} bet, on average, on all but the top line`
      : t`Players lose ${amount} of each ${bet} bet, on average, whatever they bet on`;
  };
  return (
    <>
      <section class="sheet">
        <h3>{t`Roulette`}</h3>
        <ChoiceRow
          label={t`Wheel`}
          hint={plural(pockets, { one: `# pocket`, other: `# pockets` })}
          options={
            [
              ['double-zero', t`0 and 00`],
              ['single-zero', t`One zero`],
            ] as const
          }
          value={roulette.wheel}
          onChoose={(wheel) => changeSettings({ roulette: { ...roulette, wheel } })}
        />
        <ChoiceRow<boolean>
          label={t`Half back`}
          hint={t`On a zero, even-money bets lose only half`}
          options={offOn()}
          value={roulette.halfBack}
          onChoose={(halfBack) => changeSettings({ roulette: { ...roulette, halfBack } })}
        />
      </section>
      <HouseEdge edge={(pockets - 36) / pockets} explain={explain} />
    </>
  );
}

function Limits(): VNode {
  return (
    <>
      <NumberRow
        name="rouletteMinCents"
        label={t`Smallest roulette bet`}
        hint={t`A player, a spin`}
        {...MONEY}
      />
      <NumberRow
        name="rouletteMaxCents"
        label={t`Largest roulette bet`}
        hint={t`All of a player's chips together`}
        {...MONEY}
        step={5}
      />
      <NumberRow
        name="rouletteInsideMaxCents"
        label={t`Most on an inside spot`}
        hint={t`One number pays 35 to 1`}
        {...MONEY}
      />
    </>
  );
}

function BetTime(): VNode {
  return (
    <NumberRow
      name="rouletteBetSeconds"
      label={t`Time to bet at roulette`}
      hint={t`After the first player is ready`}
      {...SECONDS}
    />
  );
}

export const ROULETTE_SETTINGS: GameSettings = { Rules, hasOwnTab: false, Limits, BetTime };
