import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RestorePreview } from '../../../../main/contract/commands/restore';
import { refusalText } from '../../../../main/contract/refusal-text';
import { Button } from '../../../controls/button';
import { Dialog } from '../../../controls/dialog';
import { ask } from '../../../link/booth';
import { notify } from '../../../link/notice';
import { dayText, numberText, timeText } from '../../../shared/format';
import { UndoingList } from '../../computer/undoing-list';
import { Remark } from '../remark';

function Consequences({ replacesCurrent, undoes }: RestorePreview): VNode {
  const lead = replacesCurrent
    ? t`The present file is kept, so you can undo this. The restore goes on the record.`
    : t`It becomes the current fair, and this one stays under Past fairs. The restore goes on the record.`;
  return (
    <>
      {undoes.length > 0 && <UndoingList undoes={undoes} />}
      {undoes.length === 0 && replacesCurrent && (
        <Remark tone="done">{t`No round, money or decision will be undone.`}</Remark>
      )}
      <p class="muted">{lead}</p>
    </>
  );
}

/** Lists what a restore will undo, and only then offers it. */
export function RestoreDialog({ file, onClose }: { file: string; onClose: () => void }): VNode {
  const [preview, setPreview] = useState<RestorePreview | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [isRestoring, setRestoring] = useState(false);
  useEffect(() => {
    void ask('preview-restore', { file }).then((reply) =>
      reply.ok ? setPreview(reply.result) : setProblem(refusalText(reply)),
    );
  }, [file]);

  const restore = async (): Promise<void> => {
    setRestoring(true);
    setProblem(null);
    const reply = await ask('restore-backup', { file, ifUnchangedSince: preview?.decisions });
    if (reply.ok) {
      notify(
        reply.result.keptAt
          ? t`The backup is restored. The file that it replaced is listed under Backups.`
          : t`That fair is now the current one. The one before is under Past fairs.`,
      );
      return onClose();
    }
    setProblem(refusalText(reply));
    const again = reply.code === 'stale' && (await ask('preview-restore', { file }));
    if (again && again.ok) setPreview(again.result);
    setRestoring(false);
  };

  return (
    <Dialog
      title={t`Restore this backup?`}
      class="restoring"
      onClose={isRestoring ? undefined : onClose}
    >
      {preview && (
        <>
          <p class="lead">{t`${preview.name}, as it was at ${timeText(preview.at)}, ${dayText(preview.at)}. Players: ${numberText(preview.players)}. Rounds: ${numberText(preview.rounds)}.`}</p>
          <Consequences {...preview} />
        </>
      )}
      {problem && <Remark tone="failed">{problem}</Remark>}
      {!preview && !problem && <Remark tone="busy">{t`Checking the backup…`}</Remark>}
      <div class="row">
        <Button
          disabled={isRestoring && t`The backup is being restored.`}
          onPress={onClose}
        >{t`Cancel`}</Button>
        {preview && (
          <Button
            look={preview.undoes.some(({ isGrave }) => isGrave) ? 'danger' : 'gold'}
            onPress={restore}
          >
            {isRestoring ? t`Restoring…` : t`Restore it`}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
