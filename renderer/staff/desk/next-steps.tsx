// What is left to do before the fair opens, each with the way to its page.
import { plural, t } from '@lingui/core/macro';
import { ChevronRight, Circle, CircleCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import { raisesMoney } from '../../../main/contract/charity';
import type { Dashboard } from '../../../main/contract/commands/desk';
import { prizesOnOffer } from '../../../main/contract/prizes';
import { Button } from '../../controls/button';
import { view } from '../../link/booth';
import { listText } from '../../shared/format';
import { deskPage, settingsTab } from './desk-page';
import type { DeskPage } from './desk-page';
import './next-steps.css';

interface Step {
  name: string;
  detail: string;
  isDone: boolean;
  page: DeskPage;
  tab?: string;
}

/** A raffle prize with no name is drawn all the same, and puts its winner out of the others. */
function charityStep(): Step {
  const { cause, raffleTicketCents, rafflePrizes } = view().fair.settings;
  const unnamed = raffleTicketCents === null ? 0 : rafflePrizes.filter((name) => !name).length;
  return {
    name: t`Set up the fundraising`,
    detail:
      unnamed > 0
        ? plural(unnamed, {
            one: `# raffle prize to name or remove`,
            other: `# raffle prizes to name or remove`,
          })
        : cause || t`Say what it is for`,
    isDone: unnamed === 0 && cause !== '',
    page: 'charity',
  };
}

function stepsBefore(
  { onRoster, unticketed, tickets }: Dashboard,
  copiesFolder: string | null,
): Step[] {
  const { settings } = view().fair;
  const prizes = prizesOnOffer(settings).map(({ name }) => name);
  return [
    ...(raisesMoney(settings) ? [charityStep()] : []),
    {
      name: settings.eventKind === 'class' ? t`Bring in your class` : t`Bring in your guests`,
      detail:
        onRoster > 0
          ? plural(onRoster, { one: `# person on the list`, other: `# people on the list` })
          : t`With no list, people sign up at the screen`,
      isDone: onRoster > 0,
      page: 'prepare',
    },
    {
      name: t`Print tickets`,
      detail:
        unticketed > 0
          ? plural(unticketed, { one: `# without one`, other: `# without one` })
          : t`One scan, and a player is seated`,
      isDone: tickets > 0 && unticketed === 0,
      page: 'prepare',
    },
    {
      name: t`Name the prizes`,
      detail: prizes.length > 0 ? listText(prizes) : t`The screens then show them`,
      isDone: prizes.length > 0,
      page: 'settings',
      tab: 'prizes',
    },
    {
      name: t`Keep copies on a USB stick`,
      detail: copiesFolder ?? t`In case this computer fails`,
      isDone: copiesFolder !== null,
      page: 'backups',
    },
  ];
}

export function StepsBefore({
  figures,
  copiesFolder,
}: {
  figures: Dashboard | null;
  copiesFolder: string | null;
}): VNode {
  const steps = figures ? stepsBefore(figures, copiesFolder) : [];
  const next = steps.find(({ isDone }) => !isDone);
  const turnTo = ({ page, tab = 'fair' }: Step): void => {
    settingsTab.value = tab;
    deskPage.value = page;
  };
  return (
    <section class="sheet">
      <h3>{t`Before you open`}</h3>
      <p class="muted">
        {view().fair.settings.joining === 'tickets'
          ? t`This fair is by ticket, so print them. The rest is optional.`
          : t`All of these are optional.`}
      </p>
      <div class="next-steps">
        {steps.map((step) => (
          <Button
            key={step.name}
            look={step === next ? 'plain' : 'quiet'}
            onPress={() => turnTo(step)}
          >
            {step.isDone ? (
              <CircleCheck class="gain" size={40} role="img" aria-label={t`Done`} />
            ) : (
              <Circle size={40} />
            )}
            <span>
              {step.name} <small class="one-line">{step.detail}</small>
            </span>
            <ChevronRight size={32} />
          </Button>
        ))}
      </div>
    </section>
  );
}
