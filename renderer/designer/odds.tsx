// A bet's exact odds, worked line by line, or the team's own answers while those are hidden.
import { plural, t } from '@lingui/core/macro';
import { Check, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BetOdds, Mark } from '../../main/contract/commands/designs';
import type { BetAnalysis, OutcomeLine } from '../../main/contract/games/stall';
import { fractionValue } from '../../main/contract/games/stall-words';
import { numberText, percentText } from '../../main/contract/lesson/lesson-text';
import { moneyText, signedMoneyText } from '../../main/contract/money';
import { Button } from '../controls/button';
import { Confirm } from '../controls/dialog';
import { send } from '../link/booth';
import { Keypad } from './keypad';
import { Chance, Line } from './parts';
import type { BetProps } from './prizes';

/** Finer than a cent, since a long shot's line may add less than that. */
function fineMoneyText(cents: number): string {
  const amount = moneyText(0).replace(/\p{Nd}/u, numberText(Math.abs(cents) / 100, 4));
  return `${['−', '', '+'][Math.sign(cents) + 1]}${amount}`;
}

export function edgeWords({ houseEdge }: BetAnalysis): string {
  const edge = percentText(houseEdge, 2);
  return t`House edge ${edge}`;
}

function verdictOf({ houseEdge }: BetAnalysis): string {
  const [paid, kept] = [moneyText(10_000), moneyText(10_000 * Math.abs(houseEdge))];
  if (houseEdge === 0) return t`A fair game: on average, nobody wins and nobody loses.`;
  return houseEdge > 0
    ? t`On average, your stall keeps ${kept} of every ${paid} that players pay.`
    : t`This favours the player! On average, your stall loses ${kept} for every ${paid} that players pay.`;
}

function Working({ analysis }: { analysis: BetAnalysis }): VNode {
  const { prizes, noPrize, expectedNetCents, houseEdge } = analysis;
  const [cost, value] = [moneyText(-noPrize.netCents), fractionValue(expectedNetCents)];
  const row = (name: string, prizeCents: number, line: OutcomeLine, key: number): VNode => (
    <tr key={key}>
      <th scope="row">
        <bdi>{name}</bdi>
        <small>{`${moneyText(prizeCents)} − ${cost}`}</small>
      </th>
      <td>
        <Chance value={line.chance} />
      </td>
      <td>× ({signedMoneyText(line.netCents)})</td>
      <td>{fineMoneyText(fractionValue(line.addsCents))}</td>
    </tr>
  );
  return (
    <>
      <div class={`design-felt design-edge ${houseEdge < 0 ? 'losing' : ''}`}>
        <h3>{edgeWords(analysis)}</h3>
        <p>{verdictOf(analysis)}</p>
      </div>
      <table class="design-table" aria-label={t`Expected value, line by line`}>
        <thead>
          <tr>
            <th scope="col">{t`Prize`}</th>
            <th scope="col">{t`Chance`}</th>
            <th scope="col">{t`Player gains`}</th>
            <th scope="col">{t`Adds`}</th>
          </tr>
        </thead>
        <tbody>
          {prizes.map((prize, at) => row(prize.name, prize.prizeCents, prize, at))}
          {row(t`No prize`, 0, noPrize, -1)}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={3}>
              {t`Expected value`}
              <small>{t`Add them up: what a player gains in one play, on average`}</small>
            </th>
            <td>{fineMoneyText(value)}</td>
          </tr>
          <tr>
            <th scope="row" colSpan={3}>
              {t`House edge`}
              <small>{t`What the stall gains, ${{ gain: fineMoneyText(-value) }}, divided by the cost, ${cost}`}</small>
            </th>
            <td>{percentText(houseEdge, 2)}</td>
          </tr>
        </tfoot>
      </table>
    </>
  );
}

function Marks({ names, marks }: { names: string[]; marks: NonNullable<BetOdds['marks']> }): VNode {
  const all: [string, Mark][] = [
    ...marks.chances.map((mark, at): [string, Mark] => [names[at] ?? '', mark]),
    [t`Expected value`, marks.expected],
  ];
  const [right, asked] = [all.filter(([, { isRight }]) => isRight).length, all.length];
  return (
    <section class="design-card" aria-label={t`Your answers`}>
      <h3>{plural(asked, { other: `Your answers: ${right} of # right` })}</h3>
      {all.map(([name, { answer, isRight }], at) => (
        <Line key={at} label={name}>
          <b class={`design-mark ${isRight ? 'gain' : 'loss'}`}>
            {answer} {isRight ? <Check /> : <X />}
            <span class="unseen">{isRight ? t`Correct` : t`Not correct`}</span>
          </b>
        </Line>
      ))}
    </section>
  );
}

function AnswerSheet({ editing, bet, onMarked }: OddsProps): VNode {
  const names = editing.shown.value.bets[bet]!.prizes.map(({ name }) => name);
  const questions = [
    ...names.map((name) => t`Chance of “${name}”`),
    t`Expected value for the player`,
  ];
  const [answers, setAnswers] = useState<Partial<Record<string, string>>>({});
  const [asking, setAsking] = useState(-1);
  const [isSure, setSure] = useState(false);
  const typed = questions.map((question, at) => answers[at + question] ?? '');
  const hand = async (): Promise<void> => {
    await editing.settled();
    const { code, revision } = editing.saved.value;
    const given = { chances: typed.slice(0, -1), expected: typed.at(-1)! };
    await send('enter-answers', { code, revision, bet, ...given });
    onMarked();
  };
  const isValue = asking === names.length;
  return (
    <section class="design-card" aria-label={t`Your answers`}>
      <h3>{t`Work it out first`}</h3>
      <p class="muted">{t`The answers are hidden until your team enters its own. If you change the game afterwards, you work them out again.`}</p>
      {questions.map((question, at) => (
        <Line key={at} label={question}>
          <Button
            look="quiet"
            class="design-answer"
            label={`${question}: ${typed[at]}`}
            onPress={() => setAsking(at)}
          >
            {typed[at] || '?'}
          </Button>
        </Line>
      ))}
      <Button
        look="gold"
        disabled={typed.includes('') && t`Answer every question first.`}
        onPress={() => setSure(true)}
      >
        {t`Mark our answers`}
      </Button>
      {questions[asking] && (
        <Keypad
          title={questions[asking]}
          hint={isValue ? t`An amount, such as −0.25` : t`Such as 1/6, 0.17 or 17%`}
          signs={isValue ? ['−', '.', '/'] : ['/', '.', '%']}
          partial={/^−?(\d{1,24}\/\d{0,24}|\d{0,24}\.?\d{0,12}%?)$/}
          whole={/^−?(\d+\/0*[1-9]\d*|(\d+\.?\d*|\.\d+)%?)$/}
          onEnter={(answer) => setAnswers({ ...answers, [asking + questions[asking]!]: answer })}
          onClose={() => setAsking(-1)}
        />
      )}
      {isSure && (
        <Confirm
          title={t`Mark your answers?`}
          action={t`Mark them`}
          onConfirm={hand}
          onClose={() => setSure(false)}
        >
          {t`You will see the right answers, and cannot change yours.`}
        </Confirm>
      )}
    </section>
  );
}

type OddsProps = BetProps & { onMarked: () => void };

export function Odds(props: OddsProps): VNode {
  const { odds, bet } = props;
  if (!odds) return <p class="muted">{t`Working out the odds…`}</p>;
  const { analysis, marks } = odds;
  if (!analysis) return <AnswerSheet key={bet} {...props} />;
  return (
    <>
      {marks && <Marks names={analysis.prizes.map(({ name }) => name)} marks={marks} />}
      <Working analysis={analysis} />
    </>
  );
}
