import { t } from '@lingui/core/macro';
import { Lightbulb } from 'lucide-preact';
import type { VNode } from 'preact';
import { PLAYS } from '../../../main/contract/games/blackjack';
import type { Action } from '../../../main/contract/games/blackjack';
import { moneyText, signedMoneyText } from '../../../main/contract/money';
import type { TurnView } from '../../../main/contract/table';
import { Button } from '../../controls/button';
import { isAnimating, send, view } from '../../link/booth';
import { percentText } from '../../shared/format';
import { askForHint, currentHint } from './coach';
import { handOn } from './felt';
import { ACTION_WORDS } from './words';

function whyNot(action: Action): string {
  const reasons: Partial<Record<Action, string>> = {
    hit: t`This hand can take no more cards.`,
    double: t`Double needs a two-card hand that the rules allow, and the money for a second bet.`,
    split: t`Split needs a pair that the rules allow, and the money for a second bet.`,
    surrender: t`You can surrender only as your first choice.`,
    insure: t`Insurance costs half your bet, which is more than you have left.`,
  };
  return reasons[action] ?? t`This hand cannot do that now.`;
}

function oddsInWords({ odds }: TurnView, action: Action, betCents: number): string | null {
  const ev = odds?.ev[action];
  if (!odds || ev === undefined) return null;
  const takesCard = action === 'hit' || action === 'double';
  const [net, chance] = [signedMoneyText(ev * betCents), percentText(odds.bustChance)];
  return takesCard ? t`avg ${net} · bust ${chance}` : t`avg ${net}`;
}

/** The choices for the hand whose turn it is. Each keeps its place whether or not it is offered. */
export function ActionControls(): VNode | null {
  const { blackjack, rules } = view().table;
  const turn = blackjack?.turn;
  if (!blackjack || !turn) return null;
  const isInsurance = turn.choices.some(({ action }) => action === 'decline');
  const plays = PLAYS.filter(
    (play) => play !== 'surrender' || rules.blackjack.surrender !== 'none',
  );
  const actions: Action[] = isInsurance ? ['insure', 'decline'] : plays;
  const { stakeCents } = handOn(blackjack, turn);
  const owner = `${turn.seat} ${turn.hand}`;
  return (
    <>
      {turn.mayHint && (
        <Button class="tool" owner={owner} disabled={isAnimating.value} onPress={askForHint}>
          <Lightbulb size={34} /> {t`Hint`}
        </Button>
      )}
      {actions.map((action) => {
        const choice = turn.choices.find((each) => each.action === action);
        const { name, meaning } = ACTION_WORDS[action];
        const odds = oddsInWords(turn, action, stakeCents);
        return (
          <Button
            key={action}
            class={`action ${action} ${currentHint()?.action === action ? 'hinted' : ''}`}
            owner={owner}
            disabled={isAnimating.value || (!choice && whyNot(action))}
            detail={
              <>
                {meaning} {odds && <b class="odds">{odds}</b>}
              </>
            }
            onPress={() => send('act', { seat: turn.seat, action })}
          >
            {name}{' '}
            {choice && choice.costCents > 0 && (
              <span class="cost">{moneyText(choice.costCents)}</span>
            )}
          </Button>
        );
      })}
    </>
  );
}
