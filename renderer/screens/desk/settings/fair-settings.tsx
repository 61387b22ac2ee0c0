import { Pencil, Plus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../controls/button';
import { OFF_ON } from '../../../controls/choice';
import { NumberDialog } from '../../../controls/stepper';
import { TextDialog } from '../../../controls/text-dialog';
import { view } from '../../../link/booth';
import { useQuery } from '../../../link/use-query';
import { problemWith } from '../errand';
import { changeSettings, ChoiceRow, DOLLARS, MINUTES, NumberRow, Row, SwitchRow } from './rows';

const MOST_WARNINGS = 5;
const USUAL_MINUTES = 120;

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

export function FairSettings(): VNode {
  const { name, settings } = view().fair;
  const [isRenaming, setRenaming] = useState(false);
  const figures = useQuery('dashboard', {}, { on: settings.lengthMinutes });
  const hasBegun = (figures?.tookPart ?? 0) > 0;
  const spentMinutes = Math.floor((figures?.elapsedMs ?? 0) / 3_600_000) * 60;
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
            on !== hasCountdown &&
            changeSettings({ lengthMinutes: on ? spentMinutes + USUAL_MINUTES : null })
          }
        />
        <NumberRow
          name="lengthMinutes"
          label="Length"
          hint="From opening, less any pauses"
          {...MINUTES}
          max={10_080}
          step={15}
          disabled={!hasCountdown}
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
          disabled={!hasCountdown}
          show={(minutes) => (minutes ? `${minutes} min` : 'Never')}
        />
      </section>
      <section class="sheet">
        <h3>Players and prizes</h3>
        <NumberRow
          name="startingCents"
          label="Starting money"
          hint={hasBegun ? 'Fixed, as players have theirs' : 'Each player gets it once'}
          {...DOLLARS}
          step={5}
          disabled={hasBegun}
        />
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
