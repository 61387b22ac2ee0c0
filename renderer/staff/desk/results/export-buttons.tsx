import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ExportFormat } from '../../../../main/contract/results';
import { Button } from '../../../controls/button';
import { PlacePicker } from '../place-picker';
import { savedAt, useSlowCommand } from '../slow-command';

const FORMATS: [ExportFormat, name: string, detail: string][] = [
  ['pdf', 'PDF', 'Prize sheet'],
  ['xlsx', 'Excel', 'With ledger'],
  ['csv', 'CSV', 'Standings'],
  ['json', 'JSON', 'For programs'],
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
      <div class="row desk-actions desk-exports" role="group" aria-label="Save the results">
        {FORMATS.map(([format, name, detail]) => (
          <Button
            key={format}
            detail={detail}
            disabled={work.isBusy && 'A file is being saved. Wait for it to finish.'}
            onPress={() => setFormat(format)}
          >
            {name}
          </Button>
        ))}
      </div>
      {work.outcome}
      {format && (
        <PlacePicker
          title={
            className === undefined
              ? 'Where shall the results go?'
              : `Where shall the results of ${className} go?`
          }
          onClose={() => setFormat(null)}
          onPick={(folder) => work.run('export', { format, folder, fairId, className }, savedAt)}
        />
      )}
    </>
  );
}
