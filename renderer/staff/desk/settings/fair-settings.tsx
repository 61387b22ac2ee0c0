import { t } from '@lingui/core/macro';
import { Pencil, Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Dashboard } from '../../../../main/contract/commands/desk';
import { KIND_DEFAULTS } from '../../../../main/contract/event-kinds';
import type { EventKind } from '../../../../main/contract/event-kinds';
import type { Settings } from '../../../../main/contract/settings';
import { Button } from '../../../controls/button';
import { offOn } from '../../../controls/choice';
import { Confirm } from '../../../controls/dialog';
import { NumberDialog } from '../../../controls/stepper';
import { TextDialog } from '../../../controls/text-dialog';
import { problemWith, view } from '../../../link/booth';
import { useQuery } from '../../../link/use-query';
import { kindName, kindSummary } from '../../kind-choice';
import { changeSettings, ChoiceRow, MINUTES, MONEY, NumberRow, Row, SwitchRow } from './rows';

const MOST_WARNINGS = 5;

function Warnings(): VNode {
  const marks = view().fair.settings.warningMinutes;
  const [isAdding, setAdding] = useState(false);
  const save = (minutes: number[]): Promise<void> =>
    changeSettings({ warningMinutes: [...new Set(minutes)].sort((a, b) => b - a) });
  return (
    <Row label={t`Warnings`} hint={t`Minutes before closing`}>
      <div class="choice desk-warnings" role="group" aria-label={t`Warnings`}>
        {marks.map((mark) => (
          <Button
            key={mark}
            look="quiet"
            label={t`Remove ${mark} min`}
            onPress={() => save(marks.filter((other) => other !== mark))}
          >
            {mark} <Trash2 size={20} />
          </Button>
        ))}
        {marks.length < MOST_WARNINGS && (
          <Button label={t`Add a warning`} onPress={() => setAdding(true)}>
            <Plus size={28} />
          </Button>
        )}
      </div>
      {isAdding && (
        <NumberDialog
          label={t`Warn this long before closing`}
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
        label={t`Starting money`}
        hint={hasBegun ? t`Fixed, as players have theirs` : t`Each player gets it once`}
        {...MONEY}
        step={5}
        disabled={hasBegun && t`Players already have their starting money, so it cannot change.`}
        onChange={mustAsk ? setWaiting : changeSettings}
      />
      {waiting && (
        <Confirm
          title={t`Change the starting money?`}
          action={t`Change it`}
          onConfirm={() => {
            setWarned(true);
            return changeSettings(waiting);
          }}
          onClose={() => setWaiting(null)}
        >{t`Tickets have been made, and each shows the starting money. Those that you have printed will still work, but will show the wrong amount. Print them again from Prepare.`}</Confirm>
      )}
    </>
  );
}

/** Once people have their money, the rest of a kind's settings would change a contest under way. */
function KindOfEvent({ figures }: { figures: Dashboard | null }): VNode {
  const { eventKind } = view().fair.settings;
  const [wanted, setWanted] = useState<EventKind | null>(null);
  const hasBegun = (figures?.tookPart ?? 0) > 0;
  const summary = kindSummary(wanted ?? eventKind);
  return (
    <>
      <ChoiceRow<EventKind>
        label={t`Kind of event`}
        options={[
          ['class', kindName('class')],
          ['charity', kindName('charity')],
        ]}
        value={eventKind}
        onChoose={(kind) => kind !== eventKind && setWanted(kind)}
      />
      {wanted && (
        <Confirm
          title={t`Change the kind of event?`}
          action={t`Change it`}
          onConfirm={() => changeSettings(hasBegun ? { eventKind: wanted } : KIND_DEFAULTS[wanted])}
          onClose={() => setWanted(null)}
        >
          {hasBegun
            ? t`People are already playing, so the money, limits, length and prizes stay as they are.`
            : t`The money, limits, length and number of prizes are set afresh: ${summary}. Print any tickets again.`}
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
  const noCountdown = settings.lengthMinutes === null && t`Switch the countdown on first.`;
  const hasCountdown = settings.lengthMinutes !== null;
  return (
    <>
      <section class="sheet">
        <h3>{t`Name and time`}</h3>
        <Row label={t`Name`}>
          <Button
            look="quiet"
            class="desk-name"
            label={t`Rename ${name}`}
            onPress={() => setRenaming(true)}
          >
            <bdi class="one-line">{name}</bdi> <Pencil size={24} />
          </Button>
        </Row>
        <ChoiceRow<boolean>
          label={t`Countdown`}
          hint={t`Without one, you close the fair yourself`}
          options={offOn()}
          value={hasCountdown}
          onChoose={(on) =>
            on !== hasCountdown && changeSettings({ lengthMinutes: on ? lengthWhenOn : null })
          }
        />
        <NumberRow
          name="lengthMinutes"
          label={t`Length`}
          hint={t`From opening, less any pauses`}
          {...MINUTES}
          max={10_080}
          step={15}
          disabled={noCountdown}
          show={(minutes) => (minutes ? t`${minutes} min` : t`No end`)}
        />
        <Warnings />
        <NumberRow
          name="freezeMinutes"
          label={t`Freeze the board`}
          hint={t`For suspense in the last minutes`}
          min={0}
          max={120}
          step={5}
          disabled={noCountdown}
          show={(minutes) => (minutes ? t`${minutes} min` : t`Never`)}
        />
      </section>
      <section class="sheet">
        <h3>{t`Event and players`}</h3>
        <KindOfEvent figures={figures} />
        <StartingMoney figures={figures} />
        <SwitchRow
          name="profanityFilter"
          label={t`Refuse rude names`}
          hint={t`When people sign up by themselves`}
        />
      </section>
      {isRenaming && (
        <TextDialog
          title={t`Rename the fair`}
          label={t`Name of the fair`}
          action={t`Save`}
          initial={name}
          onText={(name) => problemWith('rename-fair', { name })}
          onClose={() => setRenaming(false)}
        />
      )}
    </>
  );
}
