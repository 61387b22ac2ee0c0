import { msg, t } from '@lingui/core/macro';
import { ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { say } from '../../../../main/contract/language';
import type { Message } from '../../../../main/contract/language';
import { ROSTER_ENCODINGS } from '../../../../main/contract/roster';
import type {
  NameOrder,
  RosterChoices,
  RosterPerson,
  RosterReading,
} from '../../../../main/contract/roster';
import { Button } from '../../../controls/button';
import { Choice } from '../../../controls/choice';
import { Dialog } from '../../../controls/dialog';
import { TextDialog } from '../../../controls/text-dialog';
import { listText } from '../../../shared/format';
import { sayOptions } from '../../say-options';

const MOST_COLUMNS = 100;
const MOST_NAME_COLUMNS = 10;

const ORDERS: [NameOrder, name: Message, example: Message][] = [
  ['usual', msg`As usual`, msg`Zoë Adler, or with a comma: Adler, Zoë`],
  ['given-first', msg`Given name first`, msg`Even with a comma: Zoë, Adler`],
  ['family-first', msg`Family name first`, msg`Even without a comma: Adler Zoë`],
];

const JOINED_OR_APART = [
  [false, msg`One name`],
  [true, msg`A person in each`],
] as const;

interface Option {
  words: string;
  detail?: string;
  isChosen: boolean;
  onChoose: () => void;
}

/** A setting's present value, which opens a list of the others. */
function Picker(props: { label: string; options: Option[]; isDoubted?: boolean }): VNode {
  const { label, options, isDoubted } = props;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        look={isDoubted ? 'gold' : 'quiet'}
        class="roster-picker"
        onPress={() => setOpen(true)}
      >
        <small>{label}</small>{' '}
        <bdi class="one-line">{options.find(({ isChosen }) => isChosen)?.words}</bdi>
        <ChevronRight size={28} />
      </Button>
      {isOpen && (
        <Dialog title={label} onClose={() => setOpen(false)} class="roster-options">
          <div class="desk-list scrolls" role="group" aria-label={label}>
            {options.map(({ words, detail, isChosen, onChoose }, index) => (
              <Button
                key={index}
                look="quiet"
                pressed={isChosen}
                detail={detail}
                onPress={() => {
                  setOpen(false);
                  onChoose();
                }}
              >
                {words}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

interface ChoicesProps {
  reading: RosterReading;
  people: RosterPerson[];
  choices: RosterChoices;
  onChoose: (choices: RosterChoices) => void;
}

/** Everything about how the list was read, each a tap from being changed. */
export function ReadingChoices(props: ChoicesProps): VNode {
  const { reading, choices, onChoose } = props;
  const { sheets, encoding, topRows, doubts } = reading;
  const nameColumns = choices.nameColumns ?? reading.nameColumns;
  // Columns are worked out afresh after a change that may move them. A typed class still holds.
  const classFrom = typeof choices.classFrom === 'number' ? undefined : choices.classFrom;
  const { sheet, encoding: chosenEncoding } = choices;
  const headingOption = (headingRow: number, words: string, detail: string): Option => ({
    words,
    detail,
    isChosen: headingRow === reading.headingRow,
    onChoose: () => onChoose({ sheet, encoding: chosenEncoding, classFrom, headingRow }),
  });
  return (
    <section class="sheet roster-choices">
      {sheets.length > 1 && (
        <Picker
          label={t`Sheet`}
          options={sheets.map((name) => ({
            words: name,
            isChosen: name === reading.sheet,
            onChoose: () => onChoose({ sheet: name }),
          }))}
        />
      )}
      {encoding && (
        <Picker
          label={t`Text encoding`}
          isDoubted={doubts.some(({ about }) => about === 'encoding')}
          options={Object.entries(ROSTER_ENCODINGS).map(([label, name]) => ({
            words: say(name),
            detail: encoding.samples[label],
            isChosen: label === encoding.label,
            onChoose: () => onChoose({ classFrom, encoding: label }),
          }))}
        />
      )}
      <Picker
        label={t`Headings`}
        options={[
          headingOption(0, t`None`, t`The list starts with a person`),
          ...topRows.map(({ row, text }) => headingOption(row, t`Row ${row}`, text)),
        ]}
      />
      <ClassPicker {...props} />
      {nameColumns.length === 1 && (
        <Picker
          label={t`Name order`}
          options={ORDERS.map(([nameOrder, name, example]) => ({
            words: say(name),
            detail: say(example),
            isChosen: nameOrder === (choices.nameOrder ?? 'usual'),
            onChoose: () => onChoose({ ...choices, nameOrder }),
          }))}
        />
      )}
      {nameColumns.length > 1 && (
        <Choice
          label={t`The name columns hold`}
          options={sayOptions<boolean>(JOINED_OR_APART)}
          value={choices.isOnePerCell ?? reading.isOnePerCell}
          onChoose={(isOnePerCell) => onChoose({ ...choices, nameColumns, isOnePerCell })}
        />
      )}
      {(reading.columns.length > 1 || nameColumns.length === 0) && <NameColumns {...props} />}
    </section>
  );
}

function ClassPicker({ reading, people, choices, onChoose }: ChoicesProps): VNode {
  const [isTyping, setTyping] = useState(false);
  const { classFrom, columns } = reading;
  const nameColumns = choices.nameColumns ?? reading.nameColumns;
  const option = (from: RosterChoices['classFrom'], words: string, detail: string): Option => ({
    words,
    detail,
    isChosen: from === classFrom,
    onChoose: () => onChoose({ ...choices, classFrom: from }),
  });
  const isTitled = classFrom === null && people.some(({ className }) => className);
  const names = new Set([reading.sheet, classFrom].filter((name) => typeof name === 'string'));
  const options = [
    {
      ...option(undefined, t`From the list`, t`Whatever its headings or titles say`),
      isChosen: isTitled,
    },
    option(null, t`None`, t`Nobody gets a class`),
    {
      words: t`Type a class`,
      detail: t`For the whole list`,
      isChosen: false,
      onChoose: () => setTyping(true),
    },
    ...[...names].map((name) => option(name, name, t`For the whole list`)),
    ...columns
      .slice(0, MOST_COLUMNS)
      .flatMap(({ heading, samples }, column) =>
        nameColumns.includes(column) ? [] : option(column, heading, listText(samples)),
      ),
  ];
  if (isTitled && options[1]) options[1].isChosen = false;
  return (
    <>
      <Picker label={t`Class`} options={options} />
      {isTyping && (
        <TextDialog
          title={t`A class, team or table for the whole list`}
          label={t`Class`}
          action={t`Use it`}
          onClose={() => setTyping(false)}
          onText={(text) => {
            if (text.trim() === '') return Promise.resolve(t`Please type a class.`);
            onChoose({ ...choices, classFrom: text.trim() });
            return Promise.resolve(null);
          }}
        />
      )}
    </>
  );
}

function NameColumns({ reading, choices, onChoose }: ChoicesProps): VNode {
  const chosen = choices.nameColumns ?? reading.nameColumns;
  const isOnePerCell = choices.isOnePerCell ?? reading.isOnePerCell;
  const choose = (nameColumns: number[]): void => {
    const isClassTaken = nameColumns.some((column) => column === choices.classFrom);
    onChoose({
      ...choices,
      nameColumns,
      isOnePerCell,
      ...(isClassTaken && { classFrom: undefined }),
    });
  };
  const isFull = chosen.length >= MOST_NAME_COLUMNS;
  return (
    <>
      <div class="setting">
        <span>
          {t`Name columns`} <small>{t`The given name comes first`}</small>
        </span>
        <Button
          look="quiet"
          disabled={chosen.length < 2 && t`There is an order only with two name columns or more.`}
          onPress={() => choose(chosen.toReversed())}
        >{t`Swap`}</Button>
      </div>
      <div class="desk-list scrolls" role="group" aria-label={t`Name columns`}>
        {reading.columns.slice(0, MOST_COLUMNS).map(({ heading, samples }, column) => {
          const isChosen = chosen.includes(column);
          return (
            <Button
              key={column}
              look="quiet"
              pressed={isChosen}
              detail={<bdi>{listText(samples)}</bdi>}
              disabled={
                isFull && !isChosen && t`No more columns can be chosen. Tap one to free it.`
              }
              onPress={() =>
                choose(isChosen ? chosen.filter((at) => at !== column) : [...chosen, column])
              }
            >
              {chosen.length > 1 && isChosen && `${chosen.indexOf(column) + 1}. `}
              {heading}
            </Button>
          );
        })}
      </div>
    </>
  );
}
