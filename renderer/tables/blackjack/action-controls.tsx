import { Lightbulb } from 'lucide-preact';
import type { VNode } from 'preact';
import { PLAYS } from '../../../main/contract/blackjack';
import type { Action } from '../../../main/contract/blackjack';
import { dollars, signedDollars } from '../../../main/contract/money';
import type { TurnView } from '../../../main/contract/table';
import { Button } from '../../controls/button';
import { isAnimating, send, view } from '../../link/booth';
import { askForHint, currentHint } from './coach';
import { handOn } from './felt';
import { ACTION_WORDS } from './words';

function oddsInWords({ odds }: TurnView, action: Action, betCents: number): string | null {
  const ev = odds?.ev[action];
  if (!odds || ev === undefined) return null;
  const takesCard = action === 'hit' || action === 'double';
  const bust = takesCard ? ` · bust ${Math.round(odds.bustChance * 100)}%` : '';
  return `avg ${signedDollars(ev * betCents)}${bust}`;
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
  return (
    <>
      {turn.mayHint && (
        <Button class="tool" disabled={isAnimating.value} onPress={askForHint}>
          <Lightbulb size={34} /> Hint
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
            disabled={!choice || isAnimating.value}
            detail={
              <>
                {meaning} {odds && <b class="odds">{odds}</b>}
              </>
            }
            onPress={() => send('act', { seat: turn.seat, action })}
          >
            {name}{' '}
            {choice && choice.costCents > 0 && (
              <span class="cost">{dollars(choice.costCents)}</span>
            )}
          </Button>
        );
      })}
    </>
  );
}
