import { plural, t } from '@lingui/core/macro';
import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ImportLine } from '../../../../main/contract/commands/players';
import { Button } from '../../../controls/button';
import { Confirm, Dialog } from '../../../controls/dialog';
import { useQuery } from '../../../link/use-query';
import { dayAndTimeText, listText } from '../../../shared/format';
import type { SlowCommand } from '../slow-command';
import './people.css';

function whoWords({ removable, sample, amended }: ImportLine): string {
  if (removable === 0)
    return plural(amended, {
      one: `A class or an id for # person`,
      other: `A class or an id for # people`,
    });
  const more = removable - sample.length;
  const names = listText(sample);
  return more > 0
    ? plural(more, { one: `${names} and # more`, other: `${names} and # more` })
    : names;
}

function Consequences({ line }: { line: ImportLine }): VNode {
  const { removable, staying, amended } = line;
  const names = whoWords(line);
  return (
    <>
      {removable > 0 && (
        <p>
          {plural(removable, {
            one: `This removes # person, and cancels their tickets: ${names}.`,
            other: `This removes # people, and cancels their tickets: ${names}.`,
          })}
        </p>
      )}
      {staying > 0 && (
        <p>
          {plural(staying, {
            one: `It keeps the # person who played.`,
            other: `It keeps the # people who played.`,
          })}
        </p>
      )}
      {amended > 0 && (
        <p>
          {plural(amended, {
            one: `It takes back the class or id given to # person already here.`,
            other: `It takes back the class or id given to # people already here.`,
          })}
        </p>
      )}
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
        ? plural(removed, {
            one: `Removed # person, and kept ${staying} who played.`,
            other: `Removed # people, and kept ${staying} who played.`,
          })
        : plural(removed, { one: `Removed # person.`, other: `Removed # people.` }),
    );
  return (
    <>
      <Button look="quiet" disabled={disabled} onPress={() => setOpen(true)}>
        <Undo2 size={28} /> {t`Undo an import`}
      </Button>
      {isOpen && chosen && (
        <Confirm
          title={t`Undo this import?`}
          action={t`Undo it`}
          onConfirm={() => undo(chosen)}
          onClose={close}
        >
          <Consequences line={chosen} />
        </Confirm>
      )}
      {isOpen && !chosen && (
        <Dialog title={t`Which import?`} onClose={close} class="class-dialog">
          <div class="import-list scrolls" role="group" aria-label={t`Imports`}>
            {imports.map((line) => (
              <Button
                key={line.importId}
                look="quiet"
                detail={dayAndTimeText(line.at)}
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
