// The desk's Past fairs page: every fair on this computer, to export, go back to or erase.
import { msg, t } from '@lingui/core/macro';
import { Eraser, FolderInput, Sparkles } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FairLine } from '../../../../main/contract/commands/fairs';
import { say } from '../../../../main/contract/language';
import type { Message } from '../../../../main/contract/language';
import { sentence } from '../../../../main/contract/sentence';
import type { FairState } from '../../../../main/contract/view';
import { Button } from '../../../controls/button';
import { Confirm } from '../../../controls/dialog';
import { TextDialog } from '../../../controls/text-dialog';
import { problemWith, view } from '../../../link/booth';
import { useQuery } from '../../../link/use-query';
import { showFairPage } from '../desk-page';
import { Remark } from '../remark';
import { ExportButtons } from '../results/export-buttons';
import { useSlowCommand } from '../slow-command';
import { EraseDialog } from './erase-dialog';
import { factsOf } from './fair-facts';
import { SettingsQuestion } from './settings-question';

const STATES: Record<FairState, Message> = {
  preparing: msg`never opened`,
  open: msg`not closed`,
  paused: msg`paused`,
  closed: msg`closed`,
  finalised: msg`final`,
};

/** Keyed by its fair, so that the outcome of work on one fair is never shown under another. */
function FairDetail({ line, onChanged }: { line: FairLine; onChanged: () => void }): VNode {
  const { fairId, isCurrent, isWaiting, summary, unerased } = line;
  const work = useSlowCommand();
  const [dialog, setDialog] = useState<'erase' | 'return' | null>(null);
  if (typeof summary === 'string') return <Remark tone="failed">{summary}</Remark>;
  const close = (): void => setDialog(null);
  const erase = (withCopies: boolean): Promise<void> =>
    work
      .run('erase-names', { fairId, withCopies }, ({ missed }) =>
        missed.length > 0
          ? { failed: missed.join(' ') }
          : t`The names in ${summary.name} are erased.`,
      )
      .then(onChanged);
  const busy = work.isBusy && t`Wait for the work in hand to finish.`;
  const waiting =
    isWaiting && t`This fair is waiting for the rehearsal to end, so it is still in use.`;
  return (
    <>
      <h3 class="desk-path">{summary.name}</h3>
      <p class="muted">
        {factsOf(summary)} · {isCurrent ? t`the current fair` : say(STATES[summary.state])}
      </p>
      <ExportButtons fairId={fairId} />
      {isCurrent ? (
        <p class="muted">{t`To erase its names, start a new fair first.`}</p>
      ) : (
        <div class="row desk-actions">
          <Button disabled={busy} onPress={() => setDialog('return')}>
            <FolderInput size={28} /> {t`Go back to it`}
          </Button>
          <Button look="danger" disabled={busy || waiting} onPress={() => setDialog('erase')}>
            <Eraser size={28} />{' '}
            {summary.isErased || unerased.length > 0 ? t`Erase again` : t`Erase names`}
          </Button>
        </div>
      )}
      <div class="scrolls" tabIndex={0}>
        {work.outcome ??
          (unerased.length > 0 && <Remark tone="failed">{unerased.join(' ')}</Remark>)}
      </div>
      {dialog === 'erase' && (
        <EraseDialog fairId={fairId} summary={summary} onErase={erase} onClose={close} />
      )}
      {dialog === 'return' && (
        <Confirm
          title={t`Go back to ${summary.name}?`}
          action={t`Go back`}
          onConfirm={() =>
            work.run('return-to-fair', { fairId }, () =>
              showFairPage(sentence(t`This is ${summary.name}`)),
            )
          }
          onClose={close}
        >{t`It becomes the current fair on every screen. The present one stays in this list.`}</Confirm>
      )}
    </>
  );
}

export function FairsPage(): VNode {
  const [changeCount, setChangeCount] = useState(0);
  const fairs = useQuery('list-fairs', {}, { on: changeCount });
  const { rehearsal } = view().fair;
  const [chosenId, setChosenId] = useState<string | null>(null);
  const [starting, setStarting] = useState<'asking' | { keepRehearsalSettings: boolean } | null>(
    null,
  );
  const chosen = fairs?.find(({ fairId }) => fairId === chosenId) ?? fairs?.[0];
  const start = async (name: string, keepRehearsalSettings: boolean): Promise<string | null> => {
    const problem = await problemWith('new-fair', { name, keepRehearsalSettings });
    if (!problem)
      showFairPage(
        rehearsal ? t`A new fair is ready.` : t`A new fair is ready, with the same settings.`,
      );
    return problem;
  };
  return (
    <div class="sheets">
      <section class="sheet">
        <h3>{t`Fairs on this computer`}</h3>
        <div class="desk-list scrolls" role="group" aria-label={t`Fairs`}>
          {fairs?.map((line) => {
            const { fairId, isCurrent, summary } = line;
            const known = typeof summary === 'string' ? null : summary;
            return (
              <Button
                key={fairId}
                look="quiet"
                pressed={line === chosen}
                detail={known ? factsOf(known) : t`Cannot be read`}
                onPress={() => setChosenId(fairId)}
              >
                {known?.name ?? fairId} {isCurrent && <small class="desk-tag">{t`Current`}</small>}{' '}
                {known?.rehearsal && <small class="desk-tag">{t`Rehearsal`}</small>}{' '}
                {known?.isErased && <small class="desk-tag">{t`Erased`}</small>}
                {line.unerased.length > 0 && <small class="desk-tag">{t`Names remain`}</small>}
              </Button>
            );
          })}
        </div>
        <Button
          look="gold"
          class="desk-foot"
          detail={
            rehearsal ? t`A real one, with no players` : t`With the same settings, and no players`
          }
          onPress={() => setStarting(rehearsal ? 'asking' : { keepRehearsalSettings: false })}
        >
          <Sparkles size={24} /> {t`Start a new fair`}
        </Button>
      </section>
      <section class="sheet">
        {chosen && (
          <FairDetail
            key={chosen.fairId}
            line={chosen}
            onChanged={() => setChangeCount((count) => count + 1)}
          />
        )}
      </section>
      {starting === 'asking' && fairs && (
        <SettingsQuestion
          fairs={fairs}
          onAnswer={(keepRehearsalSettings) => setStarting({ keepRehearsalSettings })}
          onClose={() => setStarting(null)}
        />
      )}
      {starting && starting !== 'asking' && (
        <TextDialog
          title={t`Name the new fair`}
          label={t`Name of the fair`}
          action={t`Start`}
          initial={view().fair.name}
          onText={(name) => start(name, starting.keepRehearsalSettings)}
          onClose={() => setStarting(null)}
        />
      )}
    </div>
  );
}
