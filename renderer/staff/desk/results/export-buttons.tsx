import { msg, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { say } from '../../../../main/contract/language';
import type { Message } from '../../../../main/contract/language';
import type { ExportFormat } from '../../../../main/contract/results';
import { Button } from '../../../controls/button';
import { PlacePicker } from '../place-picker';
import { savedAt, useSlowCommand } from '../slow-command';

const FORMATS: [ExportFormat, name: Message, detail: Message][] = [
  ['pdf', msg`PDF`, msg`Prize sheet`],
  ['xlsx', msg`Excel`, msg`With ledger`],
  ['csv', msg`CSV`, msg`Standings`],
  ['json', msg`JSON`, msg`For programs`],
];

/** Saves the results of a past fair, or else of the current one: everyone's, or one class's. */
export function ExportButtons({
  fairId,
  className,
}: {
  fairId?: string;
  className?: string;
}): VNode {
  const [format, setFormat] = useState<ExportFormat | null>(null);
  const work = useSlowCommand();
  return (
    <>
      <div class="row desk-actions desk-exports" role="group" aria-label={t`Save the results`}>
        {FORMATS.map(([format, name, detail]) => (
          <Button
            key={format}
            detail={say(detail)}
            disabled={work.isBusy && t`A file is being saved. Wait for it to finish.`}
            onPress={() => setFormat(format)}
          >
            {say(name)}
          </Button>
        ))}
      </div>
      {work.outcome}
      {format && (
        <PlacePicker
          title={
            className === undefined
              ? t`Where shall the results go?`
              : t`Where shall the results of ${className} go?`
          }
          onClose={() => setFormat(null)}
          onPick={(folder) => work.run('export', { format, folder, fairId, className }, savedAt)}
        />
      )}
    </>
  );
}
