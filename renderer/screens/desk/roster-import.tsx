import './roster-import.css';
import { Square, SquareCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { InputOf, ResultOf } from '../../../main/contract/messages';
import type { RosterPerson } from '../../../main/contract/roster';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { ask } from '../../link/booth';
import { Remark } from './errand';
import { counted } from './words';

export type RosterSource = InputOf<'preview-roster'>['source'];
type Preview = ResultOf<'preview-roster'>;

const MOST_SHOWN = 300;
const MOST_COLUMNS = 60;

function ColumnChoice(props: {
  preview: Preview;
  chosen: number[];
  onChoose: (columns: number[]) => void;
}): VNode {
  const { preview, chosen, onChoose } = props;
  const toggle = (column: number): void =>
    onChoose(chosen.includes(column) ? chosen.filter((at) => at !== column) : [...chosen, column]);
  return (
    <section class="sheet">
      <h3>Name columns</h3>
      {preview.isUnclear ? (
        <Remark tone="failed">This is only a guess. Check that these are the names.</Remark>
      ) : (
        <p class="muted desk-small">For two columns, tap the given name first.</p>
      )}
      <div class="desk-list scrolls" role="group" aria-label="Name columns">
        {preview.columns.slice(0, MOST_COLUMNS).map(({ heading, samples }, column) => (
          <Button
            key={column}
            look="quiet"
            pressed={chosen.includes(column)}
            detail={samples.join(', ')}
            onPress={() => toggle(column)}
          >
            {chosen.length > 1 && chosen.includes(column) && `${chosen.indexOf(column) + 1}. `}
            {heading}
          </Button>
        ))}
      </div>
    </section>
  );
}

function Overflow({ count }: { count: number }): VNode | null {
  return count > MOST_SHOWN ? <p class="muted">and {count - MOST_SHOWN} more</p> : null;
}

interface PreviewProps {
  source: RosterSource;
  onImport: (people: RosterPerson[]) => unknown;
  onClose: () => void;
}

export function RosterPreview({ source, onImport, onClose }: PreviewProps): VNode {
  const [chosen, setChosen] = useState<number[]>();
  const [answer, setAnswer] = useState<{ preview: Preview; to?: number[] } | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [leftOut, setLeftOut] = useState(new Set<RosterPerson>());
  useEffect(() => {
    let isWanted = chosen?.length !== 0;
    void ask('preview-roster', { source, nameColumns: chosen }).then((reply) => {
      if (!isWanted) return;
      setProblem(reply.ok ? null : reply.message);
      if (reply.ok) setAnswer({ preview: reply.result, to: chosen });
    });
    return () => void (isWanted = false);
  }, [source, chosen]);

  if (!answer) {
    return (
      <Dialog
        title={problem ? 'Nothing was imported' : 'Reading the list'}
        onClose={onClose}
        class="confirm"
      >
        <Remark tone={problem ? 'failed' : 'busy'}>{problem ?? 'One moment…'}</Remark>
      </Dialog>
    );
  }
  const { preview } = answer;
  const { added, skipped } = answer.to === chosen ? preview : { added: [], skipped: [] };
  const wanted = added.filter((person) => !leftOut.has(person));
  const confirm = (): void => {
    onClose();
    // Those already in go too, so that each is matched with their own player and not a namesake.
    const people = [...preview.known, ...wanted].sort((a, b) => a.row - b.row);
    onImport(
      people.map(({ row, name, givenName, externalId }) => ({ row, name, givenName, externalId })),
    );
  };
  return (
    <Dialog title="Check the list" onClose={onClose} class="roster-preview">
      <div class="sheets">
        {preview.columns.length > 1 && (
          <ColumnChoice
            preview={preview}
            chosen={chosen ?? preview.nameColumns}
            onChoose={setChosen}
          />
        )}
        <section class="sheet">
          <h3>To be added: {wanted.length}</h3>
          <p class="muted desk-small">Tap a name to leave it out.</p>
          <div class="desk-list scrolls" role="group" aria-label="To be added">
            {added.slice(0, MOST_SHOWN).map((person, index) => (
              <Button
                key={index}
                look="bare"
                class="roster-person"
                pressed={!leftOut.has(person)}
                onPress={() => setLeftOut(leftOut.symmetricDifference(new Set([person])))}
              >
                {leftOut.has(person) ? <Square size={30} /> : <SquareCheck size={30} />}
                <bdi class="one-line">{person.name}</bdi>{' '}
                {person.hasNamesake && <small class="desk-tag">Namesake</small>}
              </Button>
            ))}
            <Overflow count={added.length} />
          </div>
        </section>
        <section class="sheet">
          <h3>Skipped: {skipped.length}</h3>
          <ul class="desk-list desk-lines scrolls" aria-label="Skipped" tabIndex={0}>
            {skipped.slice(0, MOST_SHOWN).map(({ row, reason }, index) => (
              <li key={index}>
                {row > 0 && <b>Row {row}</b>} <span>{reason}</span>
              </li>
            ))}
          </ul>
          <Overflow count={skipped.length} />
        </section>
      </div>
      {problem && <Remark tone="failed">{problem}</Remark>}
      <div class="row">
        <Button onPress={onClose}>Cancel</Button>
        <Button look="gold" disabled={wanted.length === 0} onPress={confirm}>
          Add {counted(wanted.length, 'person', 'people')}
        </Button>
      </div>
    </Dialog>
  );
}
