// What an organiser may want to look at before finalising. It states facts and accuses nobody.
import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Finding, WinnersReview } from '../../../../main/contract/commands/contest';
import { moneyText, signedMoneyText } from '../../../../main/contract/money';
import { decisionsText, FEWEST_DECISIONS } from '../../../../main/contract/prizes';
import type { Decider } from '../../../../main/contract/prizes';
import { oneFullStop } from '../../../../main/contract/sentence';
import { listText } from '../../../shared/format';
import { Remark } from '../remark';
import './review.css';

const MOST_NAMED = 8;

function namesText(names: string[]): string {
  if (names.length <= MOST_NAMED) return listText(names, 'conjunction');
  const more = names.length - MOST_NAMED;
  return listText(
    [...names.slice(0, MOST_NAMED), plural(more, { one: '# other', other: '# others' })],
    'conjunction',
  );
}

function findingText(finding: Finding): string {
  if ('cents' in finding) {
    const amount = moneyText(finding.cents);
    return {
      adjustments: t`${amount} came from adjustments and corrections by staff.`,
      stalls: t`${amount} came from stalls.`,
      chips: t`${amount} came from cashing in more chips than they bought.`,
      'top-ups': t`${amount} came from top-ups.`,
    }[finding.kind];
  }
  if (finding.kind === 'few-rounds') {
    return plural(finding.rounds, {
      one: 'Played # recorded round, and is ranked for having had real chips.',
      other: 'Played # recorded rounds, and is ranked for having had real chips.',
    });
  }
  const others = namesText(finding.others);
  if (finding.kind === 'covered') {
    const { rounds, covered, outcomes } = finding;
    const [own, theirs] = [moneyText(finding.netCents), signedMoneyText(finding.othersNetCents)];
    return t`Won ${own} in ${plural(rounds, { one: '# spin', other: '# spins' })} with ${others}. Between them they covered ${covered} of ${outcomes} numbers. The others' result was ${theirs}.`;
  }
  return finding.kind === 'same-phone'
    ? t`Signed up from the same phone, or through the same router, as ${others}.`
    : t`Signed up at the same screen within minutes of ${others}. They all played very little.`;
}

export function Deciders({ deciders }: { deciders: Decider[] }): VNode {
  const [first] = deciders;
  if (!first) {
    const count = FEWEST_DECISIONS;
    return (
      <Remark tone="failed">{t`Nobody made ${count} decisions, so the prize for the best is not given.`}</Remark>
    );
  }
  const [names, record] = [namesText(deciders.map(({ name }) => name)), decisionsText(first)];
  return <Remark tone="done">{t`Best decisions: ${names}, with ${record}.`}</Remark>;
}

export function Review({ review: { winners, deciders } }: { review: WinnersReview }): VNode {
  return (
    <>
      {deciders && <Deciders deciders={deciders} />}
      {winners.length === 0 ? (
        <Remark tone="done">{t`Nothing stands out about the winners.`}</Remark>
      ) : (
        <section class="desk-review scrolls" aria-label={t`Worth a look`} tabIndex={0}>
          <h3>{t`Worth a look`}</h3>
          <p class="muted">{t`Any of this can be innocent, and you decide. Under Players you can read a history, adjust a balance or exclude someone.`}</p>
          {winners.map(({ playerId, name, balanceCents, findings }) => (
            <div key={playerId}>
              <h4>
                <bdi>{name}</bdi> <span>{moneyText(balanceCents)}</span>
              </h4>
              <ul>
                {findings.map((finding, index) => (
                  <li key={index}>{oneFullStop(findingText(finding))}</li>
                ))}
              </ul>
            </div>
          ))}
        </section>
      )}
    </>
  );
}
