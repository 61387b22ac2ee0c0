import { Pencil, Plus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Dashboard } from '../../../../main/contract/commands/desk';
import type { Settings } from '../../../../main/contract/settings';
import { Button } from '../../../controls/button';
import { OFF_ON } from '../../../controls/choice';
import { Confirm } from '../../../controls/dialog';
import { NumberDialog } from '../../../controls/stepper';
import { TextDialog } from '../../../controls/text-dialog';
import { view } from '../../../link/booth';
import { useQuery } from '../../../link/use-query';
import { problemWith } from '../slow-command';
import { changeSettings, ChoiceRow, DOLLARS, MINUTES, NumberRow, Row, SwitchRow } from './rows';

const MOST_WARNINGS = 5;
const JOINING = [
  ['anyone', 'Anyone'],
  ['tickets', 'Tickets only'],
] as const;

function Warnings(): VNode {
  const marks = view().fair.settings.warningMinutes;
  const [isAdding, setAdding] = useState(false);
  const save = (minutes: number[]): Promise<void> =>
    changeSettings({ warningMinutes: [...new Set(minutes)].sort((a, b) => b - a) });
  return (
    <Row label="Warnings" hint="Minutes before closing">
      <div class="choice desk-warnings" role="group" aria-label="Warnings">
        {marks.map((mark) => (
          <Button
            key={mark}
            look="quiet"
            label={`Remove ${mark} min`}
            onPress={() => save(marks.filter((other) => other !== mark))}
          >
            {mark} <X size={20} />
          </Button>
        ))}
        {marks.length < MOST_WARNINGS && (
          <Button label="Add a warning" onPress={() => setAdding(true)}>
            <Plus size={28} />
          </Button>
        )}
      </div>
      {isAdding && (
        <NumberDialog
          label="Warn this long before closing"
          {...MINUTES}
          max={120}
          onChange={(mark) => save([...marks, mark])}
          onClose={() => setAdding(false)}
        />
      )}
    </Row>
  );
}

function StartingMoney({ figures }: { figures: Dashboard | null }): VNode {
  const [waiting, setWaiting] = useState<Partial<Settings> | null>(null);
  const [wasWarned, setWarned] = useState(false);
  const hasBegun = (figures?.tookPart ?? 0) > 0;
  const mustAsk = (figures?.tickets ?? 0) > 0 && !wasWarned;
  return (
    <>
      <NumberRow
        name="startingCents"
        label="Starting money"
        hint={hasBegun ? 'Fixed, as players have theirs' : 'Each player gets it once'}
        {...DOLLARS}
        step={5}
        disabled={hasBegun && 'Players already have their starting money, so it cannot change.'}
        onChange={mustAsk ? setWaiting : changeSettings}
      />
      {waiting && (
        <Confirm
          title="Change the starting money?"
          action="Change it"
          onConfirm={() => {
            setWarned(true);
            return changeSettings(waiting);
          }}
          onClose={() => setWaiting(null)}
        >
          Tickets have been made, and each shows the starting money. Those that you have printed
          will still work, but will show the wrong amount. Print them again from Prepare.
        </Confirm>
      )}
    </>
  );
}

export function FairSettings(): VNode {
  const { name, settings } = view().fair;
  const [isRenaming, setRenaming] = useState(false);
  const figures = useQuery('dashboard', {}, { on: settings.lengthMinutes });
  const spentMinutes = Math.floor((figures?.elapsedMs ?? 0) / 60_000);
  // A length that has already run out would close the fair at once, so it then counts from now.
  const { lengthWhenOnMinutes: kept } = settings;
  const lengthWhenOn = kept > spentMinutes ? kept : spentMinutes + kept;
  const noCountdown = settings.lengthMinutes === null && 'Switch the countdown on first.';
  const hasCountdown = settings.lengthMinutes !== null;
  return (
    <>
      <section class="sheet">
        <h3>Name and time</h3>
        <Row label="Name">
          <Button
            look="quiet"
            class="desk-name"
            label={`Rename ${name}`}
            onPress={() => setRenaming(true)}
          >
            <bdi class="one-line">{name}</bdi> <Pencil size={24} />
          </Button>
        </Row>
        <ChoiceRow<boolean>
          label="Countdown"
          hint="Without one, you close the fair yourself"
          options={OFF_ON}
          value={hasCountdown}
          onChoose={(on) =>
            on !== hasCountdown && changeSettings({ lengthMinutes: on ? lengthWhenOn : null })
          }
        />
        <NumberRow
          name="lengthMinutes"
          label="Length"
          hint="From opening, less any pauses"
          {...MINUTES}
          max={10_080}
          step={15}
          disabled={noCountdown}
          show={(minutes) => (minutes ? `${minutes} min` : 'No end')}
        />
        <Warnings />
        <NumberRow
          name="freezeMinutes"
          label="Freeze the board"
          hint="For suspense in the last minutes"
          min={0}
          max={120}
          step={5}
          disabled={noCountdown}
          show={(minutes) => (minutes ? `${minutes} min` : 'Never')}
        />
      </section>
      <section class="sheet">
        <h3>Players and prizes</h3>
        <StartingMoney figures={figures} />
        <ChoiceRow
          label="Who may join"
          hint="Tickets stop people signing up twice"
          options={JOINING}
          value={settings.joining}
          onChoose={(joining) => changeSettings({ joining })}
        />
        <SwitchRow
          name="profanityFilter"
          label="Refuse rude names"
          hint="When people sign up by themselves"
        />
        <NumberRow
          name="prizeCount"
          label="Prizes"
          hint="For the largest balances"
          min={1}
          max={10}
          show={String}
        />
        <NumberRow
          name="minRounds"
          label="Rounds to be ranked"
          hint="So that nobody wins by sitting still"
          min={0}
          max={1000}
          show={(rounds) => (rounds ? String(rounds) : 'None')}
        />
      </section>
      {isRenaming && (
        <TextDialog
          title="Rename the fair"
          label="Name of the fair"
          action="Save"
          initial={name}
          onText={(name) => problemWith('rename-fair', { name })}
          onClose={() => setRenaming(false)}
        />
      )}
    </>
  );
}
