import { DatabaseBackup, FolderOpen, Usb } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BackupLine } from '../../../main/contract/commands/backups';
import { Button } from '../../controls/button';
import { Confirm } from '../../controls/dialog';
import { notify } from '../../link/notice';
import { useQuery } from '../../link/use-query';
import { Remark, useErrand } from './errand';
import { FileBrowser } from './place-picker';
import { dayOf, timeOf } from './words';

const REFRESH_MS = 2000;

const KINDS: Record<BackupLine['kind'], string> = {
  routine: 'Backup',
  closed: 'Made at closing',
  final: 'Made with the final results',
  replaced: 'The file that was replaced',
};

function restoredWords({ keptAt }: { keptAt: string | null }): string {
  const words = keptAt
    ? 'The backup is restored. The file that it replaced is listed under Backups.'
    : 'That fair is now the current one. The one before is under Past fairs.';
  notify(words);
  return words;
}

export function BackupsPage(): VNode {
  const [dialog, setDialog] = useState<'folder' | 'file' | null>(null);
  const [restoring, setRestoring] = useState<{ file: string; words: string } | null>(null);
  const [local, second] = [useErrand(), useErrand()];
  const status = useQuery(
    'list-backups',
    {},
    { everyMs: REFRESH_MS, on: local.count + second.count },
  );
  const close = (): void => setDialog(null);
  const choose = (folder: string | null): Promise<void> =>
    second.run('choose-backup-folder', { folder }, () =>
      folder ? 'The folder is chosen.' : 'Backups now stay on this computer.',
    );
  return (
    <div class="sheets">
      <section class="sheet">
        <h3>On this computer</h3>
        <p class="muted">Every three minutes of play, at closing, and with the final results.</p>
        <div class="row desk-actions">
          <Button
            disabled={local.isBusy}
            onPress={() => local.run('back-up', {}, () => 'Backed up.')}
          >
            <DatabaseBackup size={28} /> Back up now
          </Button>
        </div>
        {local.outcome}
        <ul class="desk-list desk-rows scrolls" aria-label="Backups">
          {status?.backups.map(({ file, at, kind }) => (
            <li key={file} class="setting">
              <span>
                {timeOf(at)}, {dayOf(at)} <small>{KINDS[kind]}</small>
              </span>
              <Button
                look="quiet"
                onPress={() => setRestoring({ file, words: `as it was at ${timeOf(at)}` })}
              >
                Restore
              </Button>
            </li>
          ))}
        </ul>
      </section>
      <div class="column desk-stack">
        <section class="sheet">
          <h3>A second copy</h3>
          <p class="muted">
            Each backup also goes to a folder that you choose. With a USB stick, the fair outlives
            this computer.
          </p>
          <p class="desk-path">{status?.folder ?? 'No folder is chosen.'}</p>
          <div class="row desk-actions">
            <Button look={status?.folder ? 'plain' : 'gold'} onPress={() => setDialog('folder')}>
              <Usb size={28} /> Choose a folder
            </Button>
            {status?.folder && (
              <Button look="quiet" onPress={() => choose(null)}>
                Stop copying
              </Button>
            )}
          </div>
          {status?.warning ? <Remark tone="failed">{status.warning}</Remark> : second.outcome}
        </section>
        <section class="sheet">
          <h3>From a stick</h3>
          <p class="muted">
            Open "Chance Fair backups" on the stick, then the fair's folder. The highest number is
            the newest. It may come from another computer.
          </p>
          <div class="row desk-actions">
            <Button onPress={() => setDialog('file')}>
              <FolderOpen size={28} /> Find a backup
            </Button>
          </div>
        </section>
      </div>
      {dialog === 'folder' && (
        <FileBrowser
          title="Where shall second copies go?"
          lookingFor="backup-folder"
          action="Use this folder"
          onPick={choose}
          onClose={close}
        />
      )}
      {dialog === 'file' && (
        <FileBrowser
          title="Choose a backup"
          lookingFor="backup"
          onPick={(file) => setRestoring({ file, words: 'as that file has it' })}
          onClose={close}
        />
      )}
      {restoring && (
        <Confirm
          title="Restore this backup?"
          action="Restore it"
          onConfirm={() => local.run('restore-backup', { file: restoring.file }, restoredWords)}
          onClose={() => setRestoring(null)}
        >
          The fair will be {restoring.words}, without anything played since. The present file is
          kept, so you can undo this.
        </Confirm>
      )}
    </div>
  );
}
