// What there is to win, and the rules that keep the contest fair.
import { t } from '@lingui/core/macro';
import { Pencil, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FEWEST_DECISIONS, namedPrize, prizeName } from '../../../../main/contract/prizes';
import type { Settings } from '../../../../main/contract/settings';
import { Button } from '../../../controls/button';
import { TextDialog } from '../../../controls/text-dialog';
import { problemWith, view } from '../../../link/booth';
import { numberText } from '../../../shared/format';
import { changeSettings, ChoiceRow, NumberRow, Row, SwitchRow } from './rows';
import './prize-settings.css';

interface PrizeNameProps {
  title: string;
  name: string;
  /** The change that would give it this name. */
  naming: (name: string) => Partial<Settings>;
}

function PrizeName({ title, name, naming }: PrizeNameProps): VNode {
  const [isTyping, setTyping] = useState(false);
  return (
    <Row label={title}>
      <div class="choice" role="group" aria-label={title}>
        <Button look="quiet" class="prize-name" onPress={() => setTyping(true)}>
          <bdi class="one-line">{name || t`Say what it is`}</bdi> <Pencil size={24} />
        </Button>
        {name && (
          <Button look="quiet" label={t`Remove ${name}`} onPress={() => changeSettings(naming(''))}>
            <X size={26} />
          </Button>
        )}
      </div>
      {isTyping && (
        <TextDialog
          title={title}
          label={t`What is the prize?`}
          action={t`Save`}
          initial={name}
          onText={(typed) => problemWith('change-settings', { changes: naming(typed) })}
          onClose={() => setTyping(false)}
        />
      )}
    </Row>
  );
}

function Prizes(): VNode {
  const { settings } = view().fair;
  const { prizeCount, prizeNames } = settings;
  // The names of places that are not now given are kept, in case that was a slip.
  const names = Array.from({ length: Math.max(prizeCount, prizeNames.length) }, (_, index) =>
    namedPrize(settings, index + 1),
  );
  return (
    <section class="sheet prize-settings">
      <h3>{t`Prizes`}</h3>
      <NumberRow
        name="prizeCount"
        label={t`Prizes`}
        hint={t`For the largest balances`}
        min={1}
        max={10}
        show={numberText}
      />
      <div class="scrolls">
        {names.slice(0, prizeCount).map((name, index) => (
          <PrizeName
            key={index}
            title={prizeName(index + 1)}
            name={name}
            naming={(typed) => ({ prizeNames: names.with(index, typed) })}
          />
        ))}
        {settings.decisionsPrize && (
          <PrizeName
            title={t`Best decisions`}
            name={settings.decisionsPrizeName}
            naming={(decisionsPrizeName) => ({ decisionsPrizeName })}
          />
        )}
      </div>
    </section>
  );
}

export function PrizeSettings(): VNode {
  const { settings } = view().fair;
  const count = FEWEST_DECISIONS;
  return (
    <>
      <Prizes />
      <section class="sheet">
        <h3>{t`A fair contest`}</h3>
        <ChoiceRow<Settings['joining']>
          label={t`Who may join`}
          hint={t`Tickets stop people signing up twice`}
          options={[
            ['anyone', t`Anyone`],
            ['tickets', t`Tickets only`],
          ]}
          value={settings.joining}
          onChoose={(joining) => changeSettings({ joining })}
        />
        <NumberRow
          name="rankedRounds"
          label={t`Ranked rounds each`}
          hint={t`So that a phone is no advantage over the queue`}
          min={0}
          max={10_000}
          step={10}
          show={(rounds) => (rounds ? numberText(rounds) : t`No limit`)}
          onChange={({ rankedRounds }) => changeSettings({ rankedRounds: rankedRounds || null })}
        />
        <NumberRow
          name="minRounds"
          label={t`Rounds to be ranked`}
          hint={t`So that nobody wins by sitting still`}
          min={0}
          max={1000}
          show={(rounds) => (rounds ? numberText(rounds) : t`None`)}
        />
        <SwitchRow
          name="decisionsPrize"
          label={t`Prize for the best decisions`}
          hint={t`The smallest share of mistakes, in ${count} decisions or more`}
        />
        {settings.decisionsPrize && settings.coach !== 'off' && (
          <Row
            label={t`The coach gives the answers away`}
            hint={t`It still helps in practice when it is off`}
          >
            <Button onPress={() => changeSettings({ coach: 'off' })}>{t`Switch it off`}</Button>
          </Row>
        )}
      </section>
    </>
  );
}
