import { ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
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

const MOST_COLUMNS = 100;
const MOST_NAME_COLUMNS = 10;

const ORDERS: [NameOrder, string, string][] = [
  ['usual', 'As usual', 'Zoë Adler, or with a comma: Adler, Zoë'],
  ['given-first', 'Given name first', 'Even with a comma: Zoë, Adler'],
  ['family-first', 'Family name first', 'Even without a comma: Adler Zoë'],
];

const JOINED_OR_APART = [
  [false, 'One name'],
  [true, 'A person in each'],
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
          label="Sheet"
          options={sheets.map((name) => ({
            words: name,
            isChosen: name === reading.sheet,
            onChoose: () => onChoose({ sheet: name }),
          }))}
        />
      )}
      {encoding && (
        <Picker
          label="Text encoding"
          isDoubted={doubts.some(({ about }) => about === 'encoding')}
          options={Object.entries(ROSTER_ENCODINGS).map(([label, words]) => ({
            words,
            detail: encoding.samples[label],
            isChosen: label === encoding.label,
            onChoose: () => onChoose({ classFrom, encoding: label }),
          }))}
        />
      )}
      <Picker
        label="Headings"
        options={[
          headingOption(0, 'None', 'The list starts with a person'),
          ...topRows.map(({ row, text }) => headingOption(row, `Row ${row}`, text)),
        ]}
      />
      <ClassPicker {...props} />
      {nameColumns.length === 1 && (
        <Picker
          label="Name order"
          options={ORDERS.map(([nameOrder, words, detail]) => ({
            words,
            detail,
            isChosen: nameOrder === (choices.nameOrder ?? 'usual'),
            onChoose: () => onChoose({ ...choices, nameOrder }),
          }))}
        />
      )}
      {nameColumns.length > 1 && (
        <Choice
          label="The name columns hold"
          options={JOINED_OR_APART}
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
      ...option(undefined, 'From the list', 'Whatever its headings or titles say'),
      isChosen: isTitled,
    },
    option(null, 'None', 'Nobody gets a class'),
    {
      words: 'Type a class',
      detail: 'For the whole list',
      isChosen: false,
      onChoose: () => setTyping(true),
    },
    ...[...names].map((name) => option(name, name, 'For the whole list')),
    ...columns
      .slice(0, MOST_COLUMNS)
      .flatMap(({ heading, samples }, column) =>
        nameColumns.includes(column) ? [] : option(column, heading, samples.join(', ')),
      ),
  ];
  if (isTitled && options[1]) options[1].isChosen = false;
  return (
    <>
      <Picker label="Class" options={options} />
      {isTyping && (
        <TextDialog
          title="A class, team or table for the whole list"
          label="Class"
          action="Use it"
          onClose={() => setTyping(false)}
          onText={(text) => {
            if (text.trim() === '') return Promise.resolve('Please type a class.');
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
          Name columns <small>The given name comes first</small>
        </span>
        <Button
          look="quiet"
          disabled={chosen.length < 2 && 'There is an order only with two name columns or more.'}
          onPress={() => choose(chosen.toReversed())}
        >
          Swap
        </Button>
      </div>
      <div class="desk-list scrolls" role="group" aria-label="Name columns">
        {reading.columns.slice(0, MOST_COLUMNS).map(({ heading, samples }, column) => {
          const isChosen = chosen.includes(column);
          return (
            <Button
              key={column}
              look="quiet"
              pressed={isChosen}
              detail={samples.join(', ')}
              disabled={isFull && !isChosen && 'No more columns can be chosen. Tap one to free it.'}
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
