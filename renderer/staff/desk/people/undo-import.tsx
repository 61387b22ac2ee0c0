import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ImportLine } from '../../../../main/contract/commands/players';
import { Button } from '../../../controls/button';
import { Confirm, Dialog } from '../../../controls/dialog';
import { useQuery } from '../../../link/use-query';
import type { SlowCommand } from '../slow-command';
import { counted, dayOf, timeOf } from '../words';
import './people.css';

const people = (count: number): string => counted(count, 'person', 'people');

function whoWords({ removable, sample, amended }: ImportLine): string {
  if (removable === 0) return `A class or an id for ${people(amended)}`;
  const more = removable - sample.length;
  return more > 0 ? `${sample.join(', ')} and ${more} more` : sample.join(', ');
}

function Consequences({ line }: { line: ImportLine }): VNode {
  const { removable, staying, amended } = line;
  return (
    <>
      {removable > 0 && (
        <p>
          This removes {people(removable)}, and cancels their tickets: {whoWords(line)}.
        </p>
      )}
      {staying > 0 && <p>It keeps the {people(staying)} who played.</p>}
      {amended > 0 && <p>It takes back the class or id given to {people(amended)} already here.</p>}
    </>
  );
}

/** Shows nothing until there is an import to undo. */
export function UndoImport(props: { work: SlowCommand; disabled: string | false }): VNode | null {
  const { work, disabled } = props;
  const [isOpen, setOpen] = useState(false);
  const [chosenId, setChosenId] = useState<number | null>(null);
  const imports = useQuery('list-imports', {}, { on: `${work.count} ${isOpen}` }) ?? [];
  if (imports.length === 0) return null;
  const chosen = imports.length === 1 ? imports[0] : imports.find((i) => i.importId === chosenId);
  const close = (): void => {
    setOpen(false);
    setChosenId(null);
  };
  const undo = ({ importId }: ImportLine): Promise<void> =>
    work.run('undo-import', { importId }, ({ removed, staying }) =>
      staying > 0
        ? `Removed ${people(removed)}, and kept ${staying} who played.`
        : `Removed ${people(removed)}.`,
    );
  return (
    <>
      <Button look="quiet" disabled={disabled} onPress={() => setOpen(true)}>
        <Undo2 size={28} /> Undo an import
      </Button>
      {isOpen && chosen && (
        <Confirm
          title="Undo this import?"
          action="Undo it"
          onConfirm={() => undo(chosen)}
          onClose={close}
        >
          <Consequences line={chosen} />
        </Confirm>
      )}
      {isOpen && !chosen && (
        <Dialog title="Which import?" onClose={close} class="class-dialog">
          <div class="import-list scrolls" role="group" aria-label="Imports">
            {imports.map((line) => (
              <Button
                key={line.importId}
                look="quiet"
                detail={`${dayOf(line.at)}, ${timeOf(line.at)}`}
                onPress={() => setChosenId(line.importId)}
              >
                {whoWords(line)}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
