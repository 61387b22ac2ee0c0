import { msg, plural, t } from '@lingui/core/macro';
import { ClipboardPaste, FolderOpen, ScrollText, Ticket } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Message } from '../../../../main/contract/language';
import { Button } from '../../../controls/button';
import { Choice } from '../../../controls/choice';
import { Stepper } from '../../../controls/stepper';
import { view } from '../../../link/booth';
import { useQuery } from '../../../link/use-query';
import { numberText } from '../../../shared/format';
import { sayOptions } from '../../say-options';
import { RehearsalButton } from '../fairs/rehearsal-button';
import { FileBrowser, PlacePicker } from '../place-picker';
import { savedAt, useSlowCommand } from '../slow-command';
import { whyFinal } from '../why-final';
import { ClassFilter } from './class-picker';
import { PasteDialog } from './paste-dialog';
import { RosterPreview } from './roster-import';
import type { RosterSource } from './roster-import';
import { TicketsOnlyQuestion } from './tickets-only';
import { UndoImport } from './undo-import';

type Holders = 'roster' | 'unticketed' | 'nobody';

const HOLDERS: [Holders, Message][] = [
  ['roster', msg`Whole list`],
  ['unticketed', msg`New names`],
  ['nobody', msg`Spares only`],
];

export function PreparePage(): VNode {
  const whyNot = whyFinal();
  const [dialog, setDialog] = useState<'file' | 'paste' | 'tickets' | 'rules' | null>(null);
  const [source, setSource] = useState<RosterSource | null>(null);
  const [holders, setHolders] = useState<Holders>('roster');
  const [className, setClassName] = useState<string>();
  const [spares, setSpares] = useState(10);
  const [importing, printing, ruling] = [useSlowCommand(), useSlowCommand(), useSlowCommand()];
  const figures = useQuery('dashboard', {}, { on: importing.count + printing.count });
  const [joining, setJoining] = useState<'due' | 'asked' | null>(null);
  const close = (): void => setDialog(null);
  return (
    <div class="sheets desk-steps">
      <section class="sheet">
        <h3>
          {view().fair.settings.eventKind === 'class'
            ? t`1. Bring in your class`
            : t`1. Bring in your guests`}
        </h3>
        <p class="muted">{t`A spreadsheet, a plain list, or an export from Canvas, Moodle, Blackboard, Google or Eventbrite. Only names, ids and classes are kept. With no list, people sign up at the screen.`}</p>
        <div class="row desk-actions">
          <Button look="gold" disabled={whyNot} onPress={() => setDialog('file')}>
            <FolderOpen size={28} /> {t`Choose a file`}
          </Button>
          <Button disabled={whyNot} onPress={() => setDialog('paste')}>
            <ClipboardPaste size={28} /> {t`Paste a list`}
          </Button>
        </div>
        <div class="row people-row">
          {figures && (
            <p class="lead">
              {plural(figures.onRoster, {
                one: `# person on the list`,
                other: `# people on the list`,
              })}
            </p>
          )}
          <UndoImport work={importing} disabled={whyNot} />
        </div>
        {importing.outcome}
      </section>
      <section class="sheet">
        <h3>{t`2. Print tickets`}</h3>
        <div class="setting">
          <span>
            {t({ message: 'For', context: 'whose tickets to print' })}{' '}
            <small>
              {plural(figures?.unticketed ?? 0, { one: `# without one`, other: `# without one` })}
            </small>
          </span>
          <Choice
            label={t`Tickets for`}
            options={sayOptions(HOLDERS)}
            value={holders}
            onChoose={setHolders}
          />
        </div>
        <div class="setting">
          <span>
            {t`Blank spares`} <small>{t`For people who are not on the list`}</small>
          </span>
          <Stepper
            label={t`Blank spares`}
            value={spares}
            onChange={setSpares}
            min={0}
            max={1000}
            step={5}
            show={numberText}
          />
        </div>
        <div class="row desk-actions">
          <Button look="gold" disabled={whyNot} onPress={() => setDialog('tickets')}>
            <Ticket size={28} /> {t`Save tickets as PDF`}
          </Button>
          {holders !== 'nobody' && (
            <ClassFilter value={className} onChoose={setClassName} on={importing.count} />
          )}
        </div>
        {printing.outcome ?? (
          <p class="muted desk-small">{t`Ten to a page, class by class. Printing again keeps each person's code.`}</p>
        )}
      </section>
      <section class="sheet">
        <h3>{t`3. Pin up the rules`}</h3>
        <p class="muted">{t`One sheet with the prizes, the limits and both games, made from your settings. Check those first.`}</p>
        <div class="row desk-actions">
          <Button onPress={() => setDialog('rules')}>
            <ScrollText size={28} /> {t`Save rules as PDF`}
          </Button>
        </div>
        {ruling.outcome}
      </section>
      <section class="sheet">
        <h3>{t`4. Try it out`}</h3>
        <p class="muted">{t`A rehearsal is a fair of its own, marked on every screen and sheet. Nothing in it reaches the real one.`}</p>
        <div class="row desk-actions">
          <RehearsalButton />
        </div>
      </section>

      {dialog === 'file' && (
        <FileBrowser
          title={t`Choose the class list`}
          lookingFor="roster"
          onPick={(file) => setSource({ file })}
          onClose={close}
        />
      )}
      {dialog === 'paste' && <PasteDialog onText={(text) => setSource({ text })} onClose={close} />}
      {source && (
        <RosterPreview
          source={source}
          onClose={() => setSource(null)}
          onImport={(people, onAdded) =>
            importing.run('add-roster', { people }, ({ added }) => {
              onAdded();
              if (view().fair.settings.joining === 'anyone') setJoining(joining ?? 'due');
              return added === 0
                ? t`Nobody was new. Those who lacked a class or an id now have the one on the list.`
                : plural(added, { one: `Added # person.`, other: `Added # people.` });
            })
          }
        />
      )}
      {joining === 'due' && !source && <TicketsOnlyQuestion onClose={() => setJoining('asked')} />}
      {dialog === 'tickets' && (
        <PlacePicker
          title={t`Where shall the tickets go?`}
          onClose={close}
          onPick={(folder) =>
            printing.run(
              'save-tickets',
              { holders, spares, folder, className: holders === 'nobody' ? undefined : className },
              savedAt,
            )
          }
        />
      )}
      {dialog === 'rules' && (
        <PlacePicker
          title={t`Where shall the rules go?`}
          onClose={close}
          onPick={(folder) => ruling.run('save-rules', { folder }, savedAt)}
        />
      )}
    </div>
  );
}
