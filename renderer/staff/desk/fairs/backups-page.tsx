import { msg, t } from '@lingui/core/macro';
import { DatabaseBackup, FolderOpen, Trash2, Usb } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { KEPT_KINDS } from '../../../../main/contract/commands/backups';
import type { BackupLine } from '../../../../main/contract/commands/backups';
import { say } from '../../../../main/contract/language';
import type { Message } from '../../../../main/contract/language';
import { Button } from '../../../controls/button';
import { Confirm } from '../../../controls/dialog';
import { useQuery } from '../../../link/use-query';
import { dayAndTimeText } from '../../../shared/format';
import { FileBrowser } from '../place-picker';
import { Remark } from '../remark';
import { useSlowCommand } from '../slow-command';
import { RestoreDialog } from './restore-dialog';
import './backups.css';

const REFRESH_MS = 2000;

const KINDS: Record<BackupLine['kind'], Message> = {
  routine: msg`Timed backup`,
  manual: msg`Made by hand, and kept`,
  opening: msg`Made just before opening, and kept`,
  upgrade: msg`Made before the upgrade, and kept`,
  closed: msg`Made at closing`,
  final: msg`Made with the final results`,
  replaced: msg`The file that was replaced`,
};

/** To the second, since timed backups can be half a minute apart. */
function momentOf(at: number): string {
  return dayAndTimeText(at, 'medium');
}

function describe({ kind, isOutdated, isOnlySecondCopy }: BackupLine): string {
  if (isOnlySecondCopy) return t`Kept only among the second copies`;
  return isOutdated ? t`Made with results that no longer stand` : say(KINDS[kind]);
}

function deletedWords({ remainsIn }: { remainsIn: string | null }): string {
  return remainsIn
    ? t`It is deleted here. Any second copy stays in ${remainsIn}, and is listed when that is plugged in.`
    : t`The backup is deleted.`;
}

export function BackupsPage(): VNode {
  const [dialog, setDialog] = useState<'folder' | 'file' | null>(null);
  const [restoring, setRestoring] = useState<string | null>(null);
  const [deleting, setDeleting] = useState<BackupLine | null>(null);
  const [local, second] = [useSlowCommand(), useSlowCommand()];
  const status = useQuery(
    'list-backups',
    {},
    { everyMs: REFRESH_MS, on: `${local.count} ${second.count} ${restoring}` },
  );
  const close = (): void => setDialog(null);
  const choose = (folder: string | null): Promise<void> =>
    second.run('choose-backup-folder', { folder }, () =>
      folder ? t`The folder is chosen.` : t`Backups now stay on this computer.`,
    );
  return (
    <div class="sheets">
      <section class="sheet">
        <h3>{t`On this computer`}</h3>
        <p class="muted">{t`Timed backups are thinned as they age. One made by hand, or just before opening, stays until you delete it.`}</p>
        <div class="row desk-actions">
          <Button
            disabled={local.isBusy && t`Wait for the work in hand to finish.`}
            onPress={() => local.run('back-up', {}, () => t`Backed up.`)}
          >
            <DatabaseBackup size={28} /> {t`Back up now`}
          </Button>
        </div>
        {local.outcome}
        <ul class="desk-list desk-rows scrolls" aria-label={t`Backups`}>
          {status?.backups.map((line) => (
            <li key={line.file} class="setting backup-row">
              <span>
                {momentOf(line.at)} <small>{describe(line)}</small>
              </span>
              {line.kind !== 'replaced' && (
                <Button
                  look="quiet"
                  label={t`Delete the backup of ${momentOf(line.at)}`}
                  onPress={() => setDeleting(line)}
                >
                  <Trash2 size={28} />
                </Button>
              )}
              <Button look="quiet" onPress={() => setRestoring(line.file)}>{t`Restore`}</Button>
            </li>
          ))}
        </ul>
      </section>
      <div class="column desk-stack">
        <section class="sheet">
          <h3>{t`A second copy`}</h3>
          <p class="muted">{t`The fair is copied to a folder that you choose, twice a minute. With a USB stick, it outlives this computer.`}</p>
          <p class="desk-path">{status?.folder ?? t`No folder is chosen.`}</p>
          <div class="row desk-actions">
            <Button look={status?.folder ? 'plain' : 'gold'} onPress={() => setDialog('folder')}>
              <Usb size={28} /> {t`Choose a folder`}
            </Button>
            {(status?.folder ?? status?.warning) && (
              <Button look="quiet" onPress={() => choose(null)}>{t`Stop copying`}</Button>
            )}
          </div>
          {status?.warning ? <Remark tone="failed">{status.warning}</Remark> : second.outcome}
          {status?.copiedAt && (
            <p class="muted desk-small">{t`The last copy is from ${momentOf(status.copiedAt)}.`}</p>
          )}
        </section>
        <section class="sheet">
          <h3>{t`From a stick`}</h3>
          <p class="muted">{t`Open "Chance Fair backups" on the stick, then the fair's folder. The highest number is the newest. It may come from another computer.`}</p>
          <div class="row desk-actions">
            <Button onPress={() => setDialog('file')}>
              <FolderOpen size={28} /> {t`Find a backup`}
            </Button>
          </div>
        </section>
      </div>
      {dialog === 'folder' && (
        <FileBrowser
          title={t`Where shall second copies go?`}
          lookingFor="backup-folder"
          action={t`Use this folder`}
          onPick={choose}
          onClose={close}
        />
      )}
      {dialog === 'file' && (
        <FileBrowser
          title={t`Choose a backup`}
          lookingFor="backup"
          onPick={setRestoring}
          onClose={close}
        />
      )}
      {deleting && (
        <Confirm
          title={t`Delete this backup?`}
          action={t`Delete it`}
          onConfirm={() => local.run('delete-backup', { file: deleting.file }, deletedWords)}
          onClose={() => setDeleting(null)}
        >
          <p class="backup-named">
            <strong>{momentOf(deleting.at)}</strong>
            <br />
            {describe(deleting)}
          </p>
          <p>
            {KEPT_KINDS.includes(deleting.kind)
              ? t`It goes from this computer and from the second copies. This cannot be undone.`
              : t`It goes from this computer. This cannot be undone.`}
          </p>
        </Confirm>
      )}
      {restoring && <RestoreDialog file={restoring} onClose={() => setRestoring(null)} />}
    </div>
  );
}
