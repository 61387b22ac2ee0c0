// What a play costs, and what wins what.
import { t } from '@lingui/core/macro';
import { ArrowUp, Pencil, Plus, TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BetOdds } from '../../main/contract/commands/designs';
import { STALL_LIMITS as LIMITS } from '../../main/contract/games/stall';
import type { StallPrize } from '../../main/contract/games/stall';
import { firstTest } from '../../main/contract/games/stall-pieces';
import { testWords } from '../../main/contract/games/stall-words';
import { moneyText } from '../../main/contract/money';
import { Button } from '../controls/button';
import { Stepper } from '../controls/stepper';
import type { Editing } from './editing';
import { freshName } from './edits';
import { MoneyStepper } from './keypad';
import { Chance, Line, Naming, Remove } from './parts';
import { RuleDialog } from './rule-dialog';

const MOST_COST = 10_000;

export interface BetProps {
  editing: Editing;
  /** The place of the bet that is being looked at. */
  bet: number;
  odds: BetOdds | undefined;
}

function PrizeChance({ odds, at }: { odds: BetOdds | undefined; at: number }): VNode | null {
  const [never, chance] = [odds?.neverWon[at], odds?.analysis?.prizes[at]?.chance];
  if (!never) return chance ? <Chance value={chance} /> : null;
  return (
    <p class="design-warning">
      <TriangleAlert />{' '}
      {never === 'impossible'
        ? t`Nobody can win this: its rules never come true.`
        : t`Nobody can win this: a prize above it always wins first. Move it up.`}
    </p>
  );
}

function Prize({ editing, bet, odds, at }: BetProps & { at: number }): VNode {
  const { devices, bets } = editing.shown.value;
  const { prizes } = bets[bet]!;
  const { name, prizeCents, when } = prizes[at]!;
  const [open, setOpen] = useState(-1);
  const change = (edit: (prize: StallPrize, all: StallPrize[]) => unknown): void =>
    editing.change((game) => edit(game.bets[bet]!.prizes[at]!, game.bets[bet]!.prizes));
  const addRule = (): void => {
    change((prize) => prize.when.push(firstTest(devices.at(-1)!, devices.length - 1)));
    setOpen(when.length);
  };
  const removeRule = (): void => {
    setOpen(-1);
    change((prize) => prize.when.splice(open, 1));
  };
  const chance = <PrizeChance odds={odds} at={at} />;
  return (
    <section class="design-card" aria-label={name}>
      <header>
        <Naming
          {...{ label: t`Name of the prize`, text: name, longest: LIMITS.nameLength }}
          onText={(text) => editing.attempt((game) => (game.bets[bet]!.prizes[at]!.name = text))}
        />
        {at > 0 && (
          <Button
            look="quiet"

            label={t`Move ${name} up`}
            onPress={() => change((_, all) => all.splice(at - 1, 0, ...all.splice(at, 1)))}
          >
            <ArrowUp />
          </Button>
        )}
        {prizes.length > 1 && (
          <Remove label={t`Remove ${name}`} onPress={() => change((_, all) => all.splice(at, 1))} />
        )}
      </header>
      {when.map((test, place) => (
        <Button key={place} class="design-rule" onPress={() => setOpen(place)}>
          <small>{place === 0 ? t`Wins if` : t`and also`}</small>{' '}
          <span>{testWords(test, devices)}</span> <Pencil />
        </Button>
      ))}
      <div class="design-line">
        <MoneyStepper
          label={t`What ${name} pays`}
          cents={prizeCents}
          onChange={(cents) => change((prize) => (prize.prizeCents = cents))}
        />
        {when.length > 0 && when.length < LIMITS.tests && (
          <Button look="quiet" onPress={addRule}>
            <Plus /> {t`And also…`}
          </Button>
        )}
        {chance}
      </div>
      {when[open] && (
        <RuleDialog
          {...{ prize: name, devices, test: when[open] }}
          onChange={(test) => change((prize) => (prize.when[open] = test))}
          onRemove={when.length > 1 ? removeRule : undefined}
          onClose={() => setOpen(-1)}
        >
          {chance}
        </RuleDialog>
      )}
    </section>
  );
}

export function Prizes(props: BetProps & { onBet: (bet: number) => void }): VNode {
  const { editing, bet, onBet } = props;
  const { costCents, devices, bets, skill } = editing.shown.value;
  const { name, prizes } = bets[bet]!;
  const names = bets.map((each) => each.name);
  const addPrize = (): void => {
    const taken = prizes.map((prize) => prize.name);
    const when = devices.slice(0, 1).map((device) => firstTest(device, 0));
    const prize = {
      name: freshName(taken, (number) => t`Prize ${number}`),
      prizeCents: costCents,
      when,
    };
    editing.change((game) => game.bets[bet]!.prizes.push(prize));
  };
  const addBet = (): void => {
    const copy = { name: freshName(names, (number) => t`Bet ${number}`), prizes };
    editing.change((game) => game.bets.push(copy));
    onBet(bets.length);
  };
  const [mostPrizes, mostBets] = [LIMITS.prizes, LIMITS.bets];
  return (
    <>
      <Line label={t`One play costs`}>
        <Stepper
          {...{ label: t`One play costs`, value: costCents / 100, min: 1, max: MOST_COST }}
          show={(units) => moneyText(units * 100)}
          onChange={(units) => editing.change((game) => (game.costCents = units * 100))}
        />
      </Line>
      {bets.length > 1 && (
        <Line label={t`This bet`}>
          <Naming
            {...{ label: t`Name of the bet`, text: name, longest: LIMITS.nameLength, taken: names }}
            onText={(text) => editing.attempt((game) => (game.bets[bet]!.name = text))}
          />
          <Remove
            label={t`Remove the bet ${name}`}
            onPress={() => editing.change((game) => game.bets.splice(bet, 1))}
          />
        </Line>
      )}
      <p class="muted">
        {skill
          ? t`Your keeper watches each try, and taps the prize that it won.`
          : t`A player wins the first prize that fits, from the top. The cost is not handed back.`}
      </p>
      {prizes.map((_, at) => (
        <Prize key={`${bet} ${at}`} {...props} at={at} />
      ))}
      <div class="design-actions">
        <Button
          disabled={prizes.length >= mostPrizes && t`A bet can have up to ${mostPrizes} prizes.`}
          onPress={addPrize}
        >
          <Plus /> {t`Add a prize`}
        </Button>
        <Button
          look="quiet"
          detail={t`Let players choose what to bet on`}
          disabled={bets.length >= mostBets && t`A game can have up to ${mostBets} bets.`}
          onPress={addBet}
        >
          {t`Add another bet`}
        </Button>
      </div>
    </>
  );
}
