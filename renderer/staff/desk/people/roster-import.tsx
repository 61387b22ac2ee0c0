import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { refusalText } from '../../../../main/contract/refusal-text';
import type { InputOf, ResultOf } from '../../../../main/contract/requests';
import { peopleToSend } from '../../../../main/contract/roster';
import type { RosterChoices, RosterPerson, SkippedRow } from '../../../../main/contract/roster';
import { Button } from '../../../controls/button';
import { Dialog } from '../../../controls/dialog';
import { ask } from '../../../link/booth';
import { Remark } from '../remark';
import { ReadingChoices } from './roster-choices';
import { AddedList, keyOf, Questions, SkippedList } from './roster-lists';
import './roster-import.css';

type Request = InputOf<'preview-roster'>;
export type RosterSource = Request['source'];
type Preview = ResultOf<'preview-roster'>;

/** All that the organiser has put right. A new object asks for a new reading. */
interface Corrections {
  choices: RosterChoices;
  kept: SkippedRow[];
  answers: NonNullable<Request['answers']>;
}

const UNCORRECTED: Corrections = { choices: {}, kept: [], answers: [] };

function requestOf(source: RosterSource, { choices, kept, answers }: Corrections): Request {
  const namesakes = kept.filter(({ isKnown }) => isKnown);
  if (kept.length + answers.length === 0) return { source, ...choices };
  return {
    source,
    ...choices,
    keptRows: kept.filter(({ isKnown }) => !isKnown).map(({ row }) => row),
    answers: [...answers, ...namesakes.map(({ row, name = '' }) => ({ row, name, isSame: false }))],
  };
}

interface PreviewProps {
  source: RosterSource;
  /** Calls `onAdded` if the people went in. */
  onImport: (people: RosterPerson[], onAdded: () => void) => unknown;
  onClose: () => void;
}

export function RosterPreview({ source, onImport, onClose }: PreviewProps): VNode {
  const [corrections, correct] = useState(UNCORRECTED);
  const [read, setRead] = useState<{ preview: Preview; of: Corrections } | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [leftOut, setLeftOut] = useState(new Set<string>());
  const [addedSheet, setAddedSheet] = useState<string | null>(null);
  const [isAdding, setAdding] = useState(false);
  const { choices, kept, answers } = corrections;
  const hasNoColumn = choices.nameColumns?.length === 0;
  useEffect(() => {
    setProblem(null);
    if (hasNoColumn) return undefined;
    let isWanted = true;
    void ask('preview-roster', requestOf(source, corrections)).then((reply) => {
      if (!isWanted) return;
      if (reply.ok) setRead({ preview: reply.result, of: corrections });
      else setProblem(refusalText(reply));
    });
    return () => void (isWanted = false);
  }, [source, corrections]);

  if (!read) {
    return (
      <Dialog
        title={problem ? t`Nothing was imported` : t`Reading the list`}
        onClose={onClose}
        class="confirm"
      >
        <Remark tone={problem ? 'failed' : 'busy'}>{problem ?? t`One moment…`}</Remark>
      </Dialog>
    );
  }

  const nobody = { added: [], known: [], skipped: [], questions: [], doubts: [] };
  const preview = hasNoColumn || problem ? { ...read.preview, ...nobody } : read.preview;
  const wanted = preview.added.filter((person) => !leftOut.has(keyOf(person)));
  const nextSheet = preview.sheets[preview.sheets.indexOf(preview.sheet ?? '') + 1];
  const isGarbled = !choices.encoding && preview.doubts.some(({ about }) => about === 'encoding');
  // A list with nobody new may still give classes to players who are already in the fair.
  const hasNews = wanted.length > 0 || preview.known.some(({ getsClass }) => getsClass);
  const whyNot =
    problem ||
    (hasNoColumn && t`Tap the column that holds the names.`) ||
    ((read.of !== corrections || isAdding) && t`One moment: the list is still being read.`) ||
    (isGarbled && t`Some names are garbled. Choose the text encoding first.`) ||
    (!hasNews && t`There is nobody new to add.`);

  const choose = (next: RosterChoices): void => {
    // Rows and answers belong to one sheet.
    const isSameSheet = next.sheet === choices.sheet;
    if (!isSameSheet) setLeftOut(new Set());
    correct({ ...(isSameSheet ? corrections : UNCORRECTED), choices: next });
  };
  const people = (): RosterPerson[] => peopleToSend({ ...preview, added: wanted });
  const add = (): void => {
    onClose();
    onImport(people(), () => undefined);
  };
  const addAndGoOn = async (): Promise<void> => {
    let goOn = onClose;
    setAdding(true);
    await onImport(people(), () => {
      goOn = () => choose({ sheet: nextSheet });
      setAddedSheet(preview.sheet);
    });
    setAdding(false);
    goOn();
  };

  return (
    <Dialog title={t`Check the list`} onClose={onClose} class="roster-preview">
      <div class="sheets">
        <ReadingChoices
          reading={preview}
          people={preview.added}
          {...{ choices }}
          onChoose={choose}
        />
        <AddedList
          people={preview.added}
          doubts={preview.doubts}
          leftOut={leftOut}
          onToggle={(key) => setLeftOut(leftOut.symmetricDifference(new Set([key])))}
        />
        <div class="roster-rest">
          <Questions
            questions={preview.questions}
            onAnswer={({ row, name }, isSame) =>
              correct({ ...corrections, answers: [...answers, { row, name, isSame }] })
            }
          />
          <SkippedList
            skipped={preview.skipped.filter(({ row }) => row > 0)}
            kept={kept}
            onKeep={(rows) => correct({ ...corrections, kept: rows })}
          />
        </div>
      </div>
      <div class="roster-foot">
        <div class="roster-remarks scrolls" role="group" aria-label={t`Remarks`} tabIndex={0}>
          {problem && <Remark tone="failed">{problem}</Remark>}
          {preview.doubts.map(({ message }) => (
            <Remark key={message} tone="failed">
              {message}
            </Remark>
          ))}
          {addedSheet && <Remark tone="done">{t`The sheet "${addedSheet}" was added.`}</Remark>}
          {preview.sheets.length > 1 && (
            <p class="muted desk-small">
              {plural(preview.sheets.length, {
                one: `This workbook has # sheet.`,
                other: `This workbook has # sheets, and one is added at a time.`,
              })}
            </p>
          )}
          {preview.encoding?.isAssumed && !isGarbled && (
            <p class="muted desk-small">{t`The file does not say how its letters are stored. If names look wrong, choose another text encoding.`}</p>
          )}
        </div>
        <Button onPress={onClose}>{addedSheet ? t`Stop here` : t`Cancel`}</Button>
        {nextSheet !== undefined && (
          <Button disabled={whyNot} onPress={addAndGoOn}>{t`Add, then next sheet`}</Button>
        )}
        <Button look="gold" class="roster-add" disabled={whyNot} onPress={add}>
          {wanted.length === 0 && hasNews
            ? t`Fill in classes`
            : plural(wanted.length, { one: `Add # person`, other: `Add # people` })}
        </Button>
      </div>
    </Dialog>
  );
}
