// A stall takes plays, not chips: a player picks one of its bets, and adds its cost.
import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { ChevronRight, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { moneyText } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { isAnimating } from '../../link/booth';
import type { BetControlsProps } from '../../table/bet-controls';
import { ownerOf } from '../../table/controls-holder';
import type { Sitter } from '../../table/controls-holder';
import { placeChip } from '../../table/seat-requests';
import { rulesShown } from './words';

/** By seat, with whose pick it is, so that the next player there starts afresh. */
const picked = signal<Record<number, { owner: string; bet: number }>>({});

function pick(sitter: Sitter, bet: number): void {
  picked.value = { ...picked.value, [sitter.index]: { owner: ownerOf(sitter), bet } };
}

export function addPlay(sitter: Sitter, bet: number): Promise<void> {
  pick(sitter, bet);
  return placeChip(sitter.index, rulesShown().costCents, String(bet));
}

export function Stakes(props: BetControlsProps): VNode {
  const { bets, costCents } = rulesShown();
  const last = picked.value[props.index];
  const bet = (last?.owner === ownerOf(props) ? last.bet : 0) % bets.length;
  const [name, cost] = [bets[bet]?.name ?? '', moneyText(costCents)];
  const shared = {
    repeats: true,
    owner: ownerOf(props),
    disabled: props.disabled || isAnimating.value,
  };
  const size = props.isSmall ? 22 : 34;
  return (
    <div class="chip-row stall-stakes" role="group" aria-label={t`Stake`}>
      {bets.length > 1 && (
        <Button
          {...shared}
          look="quiet"
          class="pick"
          label={t`${name}. Tap for the next bet`}
          onPress={() => pick(props, bet + 1)}
        >
          <bdi class="one-line">{name}</bdi> <ChevronRight size={size} />
        </Button>
      )}
      <Button
        {...shared}
        silent
        label={t`Stake ${cost} on ${name}`}
        onPress={() => addPlay(props, bet)}
      >
        <Plus size={size} /> {cost}
      </Button>
    </div>
  );
}
