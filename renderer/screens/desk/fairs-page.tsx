import { Eraser, FolderInput, Sparkles } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FairLine, FairSummary } from '../../../main/contract/commands/fairs';
import { sentence } from '../../../main/contract/sentence';
import type { FairState } from '../../../main/contract/view';
import { Button } from '../../controls/button';
import { Confirm } from '../../controls/dialog';
import { TextDialog } from '../../controls/text-dialog';
import { view } from '../../link/booth';
import { notify } from '../../link/notice';
import { useQuery } from '../../link/use-query';
import { deskPage } from './desk-page';
import { problemWith, Remark, useErrand } from './errand';
import type { Errand } from './errand';
import { ExportButtons } from './export-buttons';
import { counted, dayOf } from './words';

const STATES: Record<FairState, string> = {
  preparing: 'never opened',
  open: 'not closed',
  paused: 'paused',
  closed: 'closed',
  finalised: 'final',
};

function factsOf({ createdAt, players, rounds }: FairSummary): string {
  return `${dayOf(createdAt)} · ${counted(players, 'player')} · ${counted(rounds, 'round')}`;
}

function arrive(words: string): string {
  deskPage.value = 'Fair';
  notify(words);
  return words;
}

function FairDetail({ line, errand }: { line: FairLine; errand: Errand }): VNode {
  const { fairId, isCurrent, summary } = line;
  const [dialog, setDialog] = useState<'erase' | 'return' | null>(null);
  if (typeof summary === 'string') return <Remark tone="failed">{summary}</Remark>;
  const close = (): void => setDialog(null);
  const erase = (): Promise<void> =>
    errand.run('erase-names', { fairId }, ({ missed }) =>
      missed.length > 0
        ? { failed: missed.slice(0, 3).join(' ') }
        : `The names in ${summary.name} are erased.`,
    );
  return (
    <>
      <h3 class="desk-path">{summary.name}</h3>
      <p class="muted">
        {factsOf(summary)} · {isCurrent ? 'the current fair' : STATES[summary.state]}
      </p>
      <ExportButtons fairId={fairId} />
      {isCurrent ? (
        <p class="muted">To erase its names, start a new fair first.</p>
      ) : (
        <div class="row desk-actions">
          <Button disabled={errand.isBusy} onPress={() => setDialog('return')}>
            <FolderInput size={28} /> Go back to it
          </Button>
          <Button look="danger" disabled={errand.isBusy} onPress={() => setDialog('erase')}>
            <Eraser size={28} /> {summary.isErased ? 'Erase again' : 'Erase names'}
          </Button>
        </div>
      )}
      {errand.outcome}
      {dialog === 'erase' && (
        <Confirm
          title="Erase the names for good?"
          action="Erase them"
          onConfirm={erase}
          onClose={close}
        >
          Names, ids and notes go from this fair and its backups, and its files in Exports are
          deleted. The figures stay. Files that you saved elsewhere are yours to delete. This cannot
          be undone.
        </Confirm>
      )}
      {dialog === 'return' && (
        <Confirm
          title={`Go back to ${summary.name}?`}
          action="Go back"
          onConfirm={() =>
            errand.run('return-to-fair', { fairId }, () =>
              arrive(sentence(`This is ${summary.name}`)),
            )
          }
          onClose={close}
        >
          It becomes the current fair on every screen. The present one stays in this list.
        </Confirm>
      )}
    </>
  );
}

export function FairsPage(): VNode {
  const errand = useErrand();
  const fairs = useQuery('list-fairs', {}, { on: errand.count });
  const [chosenId, setChosenId] = useState<string | null>(null);
  const [isStarting, setStarting] = useState(false);
  const chosen = fairs?.find(({ fairId }) => fairId === chosenId) ?? fairs?.[0];
  const start = async (name: string): Promise<string | null> => {
    const problem = await problemWith('new-fair', { name });
    if (!problem) arrive('A new fair is ready, with the same settings.');
    return problem;
  };
  return (
    <div class="sheets">
      <section class="sheet">
        <h3>Fairs on this computer</h3>
        <div class="desk-list scrolls" role="group" aria-label="Fairs">
          {fairs?.map((line) => {
            const { fairId, isCurrent, summary } = line;
            const known = typeof summary === 'string' ? null : summary;
            return (
              <Button
                key={fairId}
                look="quiet"
                pressed={line === chosen}
                detail={known ? factsOf(known) : 'Cannot be read'}
                onPress={() => setChosenId(fairId)}
              >
                {known?.name ?? fairId} {isCurrent && <small class="desk-tag">Current</small>}{' '}
                {known?.rehearsal && <small class="desk-tag">Rehearsal</small>}{' '}
                {known?.isErased && <small class="desk-tag">Erased</small>}
              </Button>
            );
          })}
        </div>
        <Button
          look="gold"
          class="desk-foot"
          detail="With the same settings, and no players"
          onPress={() => setStarting(true)}
        >
          <Sparkles size={24} /> Start a new fair
        </Button>
      </section>
      <section class="sheet">
        {chosen && <FairDetail key={chosen.fairId} line={chosen} errand={errand} />}
      </section>
      {isStarting && (
        <TextDialog
          title="Name the new fair"
          label="Name of the fair"
          action="Start"
          initial={view().fair.name}
          onText={start}
          onClose={() => setStarting(false)}
        />
      )}
    </div>
  );
}
