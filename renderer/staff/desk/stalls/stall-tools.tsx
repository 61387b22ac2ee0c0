// One stall's way into the designer, and its papers.
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { StallPaper } from '../../../../main/contract/commands/designs';
import { Button } from '../../../controls/button';
import type { Opening } from '../../../designer/designer';
import { designerOpening } from '../../../designer/kiosk-designer';
import { send } from '../../../link/booth';
import { PlacePicker } from '../place-picker';
import { savedAt, useSlowCommand } from '../slow-command';

export function StallTools({
  stallId,
  isApproved,
}: {
  stallId: number;
  isApproved: boolean;
}): VNode {
  const [paper, setPaper] = useState<StallPaper | null>(null);
  const work = useSlowCommand();
  const show = async (tab?: Opening['tab']): Promise<void> => {
    const found = await send('team-code', { stallId });
    if (found) designerOpening.value = { ...found.result, tab };
  };
  const papers: [StallPaper, string, boolean][] = [
    ['poster', t`Poster`, true],
    ['game', t`Game file`, true],
    ['report', t`Report as PDF`, isApproved],
    ['data', t`Plays as CSV`, isApproved],
  ];
  const save = (paper: StallPaper, folder?: string): Promise<void> =>
    work.run('save-stall-paper', { stallId, paper, folder }, ({ path, hasQrCode }) =>
      paper === 'poster' && !hasQrCode
        ? t`Saved ${path}. It has no QR code, because phones are off.`
        : savedAt({ path }),
    );
  return (
    <>
      <div class="row desk-actions">
        <Button onPress={() => show()}>{t`Open in the designer`}</Button>
        {isApproved && <Button onPress={() => show('results')}>{t`Results`}</Button>}
        {papers.map(
          ([id, name, isOffered]) =>
            isOffered && (
              <Button
                key={id}
                disabled={work.isBusy && t`A file is being saved. Wait for it to finish.`}
                onPress={() => setPaper(id)}
              >
                {name}
              </Button>
            ),
        )}
      </div>
      {work.outcome}
      {paper && (
        <PlacePicker
          title={t`Where shall it go?`}
          onClose={() => setPaper(null)}
          onPick={(folder) => save(paper, folder)}
        />
      )}
    </>
  );
}
