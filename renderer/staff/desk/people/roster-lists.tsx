import { msg, t } from '@lingui/core/macro';
import { Square, SquareCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type {
  RosterDoubt,
  RosterPlan,
  RosterQuestion,
  SkippedRow,
} from '../../../../main/contract/roster';
import { Button } from '../../../controls/button';
import { Choice } from '../../../controls/choice';
import { inline } from '../../../controls/inline';
import { sayOptions } from '../../say-options';

/** A longer list is shown a part at a time. */
const SHOWN_AT_ONCE = 300;

/** Stays the same when the list is read again. */
export const keyOf = ({ row, name }: { row: number; name?: string }): string => `${row} ${name}`;

function useShown<Item>(items: Item[]): [Item[], VNode | null] {
  const [count, setCount] = useState(SHOWN_AT_ONCE);
  const more = (
    <Button look="quiet" onPress={() => setCount(count + SHOWN_AT_ONCE)}>{t`Show more`}</Button>
  );
  return [items.slice(0, count), items.length > count ? more : null];
}

export function AddedList(props: {
  people: RosterPlan['added'];
  doubts: RosterDoubt[];
  leftOut: Set<string>;
  onToggle: (key: string) => void;
}): VNode {
  const { people, doubts, leftOut, onToggle } = props;
  const [shown, more] = useShown(people);
  const doubted = new Set(doubts.flatMap(({ rows = [] }) => rows));
  return (
    <section class="sheet">
      <h3>{t`To be added: ${people.filter((person) => !leftOut.has(keyOf(person))).length}`}</h3>
      <p class="muted desk-small">
        {people.length > 0
          ? t`Tap a name to leave it out.`
          : t`Nobody new is on the list as it is read now.`}
      </p>
      <div class="desk-list scrolls" role="group" aria-label={t`To be added`}>
        {shown.map((person, index) => {
          const isIn = !leftOut.has(keyOf(person));
          return (
            <Button
              key={index}
              look="bare"
              class="roster-person"
              pressed={isIn}
              onPress={() => onToggle(keyOf(person))}
            >
              {isIn ? <SquareCheck size={30} /> : <Square size={30} />}
              <bdi class="roster-name">{person.name}</bdi>{' '}
              {doubted.has(person.row) && <small class="desk-tag roster-check">{t`Check`}</small>}{' '}
              {person.hasNamesake && <small class="desk-tag">{t`Namesake`}</small>}{' '}
              {person.isShortened && <small class="desk-tag">{t`Shortened`}</small>}{' '}
              {person.className && <bdi class="roster-class one-line">{person.className}</bdi>}
            </Button>
          );
        })}
        {more}
      </div>
    </section>
  );
}

const SAME_OR_NEW = [
  [true, msg`Same person`],
  [false, msg`Someone new`],
] as const;

const withClass = ({ name, className }: RosterQuestion['player']): string =>
  className ? `${name} (${className})` : name;

export function Questions(props: {
  questions: RosterQuestion[];
  onAnswer: (question: RosterQuestion, isSame: boolean) => void;
}): VNode | null {
  const [shown, more] = useShown(props.questions);
  if (shown.length === 0) return null;
  return (
    <section class="sheet">
      <h3>{t`Already in the fair?`}</h3>
      <div class="desk-list roster-rows scrolls">
        {shown.map((question) => {
          const person = (
            <b>
              <bdi>{withClass(question)}</bdi>
            </b>
          );
          const player = (
            <b>
              <bdi>{withClass(question.player)}</bdi>
            </b>
          );
          return (
            <div key={keyOf(question)} class="roster-question">
              <p>
                {inline({ person, player }, ({ person, player }) =>
                  question.shares === 'id'
                    ? t`${person} has the same id as ${player}.`
                    : t`${person} has a name like ${player}, who is in the fair.`,
                )}
              </p>
              <Choice
                label={question.name}
                options={sayOptions<boolean>(SAME_OR_NEW)}
                value={question.isSame}
                onChoose={(isSame) => props.onAnswer(question, isSame)}
              />
            </div>
          );
        })}
        {more}
      </div>
    </section>
  );
}

export function SkippedList(props: {
  skipped: SkippedRow[];
  kept: SkippedRow[];
  onKeep: (kept: SkippedRow[]) => void;
}): VNode {
  const { kept, onKeep } = props;
  const isKept = (line: SkippedRow): boolean =>
    kept.some(({ row, reason }) => row === line.row && reason === line.reason);
  const skipped = props.skipped.filter((line) => !isKept(line));
  // A row that is added after all keeps its place, so that a tap can take it out again.
  const [shown, more] = useShown([...kept, ...skipped].sort((a, b) => a.row - b.row));
  return (
    <section class="sheet">
      <h3>{t`Skipped: ${skipped.length}`}</h3>
      <ul class="desk-list desk-lines roster-rows scrolls" aria-label={t`Skipped`} tabIndex={0}>
        {shown.map((line, index) => (
          <li key={index}>
            <span>
              <b>{t`Row ${line.row}`}</b> {line.reason}
              {line.name && !line.reason.includes(line.name) && (
                <bdi class="muted one-line">{line.name}</bdi>
              )}
            </span>
            {line.name && (
              <Button
                look="quiet"
                label={t`Add anyway: ${line.name}`}
                pressed={isKept(line)}
                onPress={() =>
                  onKeep(isKept(line) ? kept.filter((other) => other !== line) : [...kept, line])
                }
              >{t`Add anyway`}</Button>
            )}
          </li>
        ))}
        {more && <li>{more}</li>}
      </ul>
    </section>
  );
}
