import { plural, t } from '@lingui/core/macro';
import { ChevronDown, Plus } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ClassLine } from '../../../../main/contract/commands/players';
import { Button } from '../../../controls/button';
import { Dialog } from '../../../controls/dialog';
import { Name } from '../../../controls/name';
import { TextDialog } from '../../../controls/text-dialog';
import { notify } from '../../../link/notice';
import { useQuery } from '../../../link/use-query';
import './people.css';

const REFRESH_MS = 3000;

interface ClassDialogProps {
  title: string;
  classes: ClassLine[];
  value: string | undefined;
  /** The words for choosing no class. */
  none: string;
  onChoose: (className: string | undefined) => unknown;
  onClose: () => void;
  children?: ComponentChildren;
}

function ClassDialog(props: ClassDialogProps): VNode {
  const { title, classes, value, none, onChoose, onClose, children } = props;
  const choose = (className?: string): void => {
    onClose();
    onChoose(className);
  };
  return (
    <Dialog title={title} onClose={onClose} class="class-dialog">
      <div class="class-grid scrolls" role="group" aria-label={t`Classes`}>
        <Button look="quiet" pressed={value === undefined} onPress={() => choose()}>
          {none}
        </Button>
        {classes.map(({ name, players }) => (
          <Button
            key={name}
            look="quiet"
            pressed={name === value}
            detail={plural(players, { one: `# player`, other: `# players` })}
            onPress={() => choose(name)}
          >
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
      {children}
    </Dialog>
  );
}

interface ClassFilterProps {
  value: string | undefined;
  onChoose: (className: string | undefined) => unknown;
  /** Asks for the classes again whenever this changes. */
  on?: unknown;
}

/** Narrows something to one class. In a fair with no classes it shows nothing. */
export function ClassFilter({ value, onChoose, on }: ClassFilterProps): VNode | null {
  const [isOpen, setOpen] = useState(false);
  const classes = useQuery('classes', {}, { everyMs: REFRESH_MS, on });
  // A class is gone once its last player has left it.
  const isGone = value !== undefined && classes?.every(({ name }) => name !== value);
  useEffect(() => void (isGone && onChoose(undefined)), [isGone]);
  if (!classes?.length) return null;
  return (
    <>
      <Button
        look="quiet"
        class="class-filter"
        label={value === undefined ? t`All classes` : t`Class: ${value}`}
        onPress={() => setOpen(true)}
      >
        {value === undefined ? t`All classes` : <Name name={value} />} <ChevronDown size={28} />
      </Button>
      {isOpen && (
        <ClassDialog
          {...{ classes, value, onChoose }}
          title={t`Which class?`}
          none={t`All classes`}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

interface ClassChooserProps {
  title: string;
  value: string | undefined;
  /** Gives the reason if the class is no good. */
  onChoose: (className: string | undefined) => Promise<string | null>;
  onClose: () => void;
}

/** Asks for one of the fair's classes, a new one, or none. */
export function ClassChooser({ title, value, onChoose, onClose }: ClassChooserProps): VNode | null {
  const [isNew, setNew] = useState(false);
  const classes = useQuery('classes', {});
  if (!classes) return null;
  if (isNew || classes.length === 0) {
    const words = { title, label: t`Class, team or table`, action: t`Save` };
    return <TextDialog {...words} onText={onChoose} onClose={onClose} />;
  }
  const choose = async (className: string | undefined): Promise<void> => {
    const problem = await onChoose(className);
    if (problem) notify(problem, 'refusal');
  };
  return (
    <ClassDialog {...{ title, classes, value, onClose }} none={t`No class`} onChoose={choose}>
      <Button onPress={() => setNew(true)}>
        <Plus size={28} /> {t`A new class`}
      </Button>
    </ClassDialog>
  );
}
