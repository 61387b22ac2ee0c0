// The designer in a browser, which has its own keyboard and its own files.
import type { VNode } from 'preact';
import { Designer } from '../designer/designer';
import type { Surroundings, TextQuestion } from '../designer/surroundings';
import { recall, remember } from './link/storage';
import { Question } from './parts/field';
import { closeSheet, Sheet } from './parts/sheet';

const KEEP_FILE_MS = 60_000;

function AskText({ title, onText, onClose, ...question }: TextQuestion): VNode {
  const answer = async (text: string): Promise<string | null> => {
    const problem = await onText(text);
    if (problem === null) onClose();
    return problem;
  };
  return (
    <Sheet title={title} onClose={onClose} isTall>
      <Question {...question} onAnswer={answer} />
    </Sheet>
  );
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

export function PhoneDesigner(): VNode {
  const around: Surroundings = {
    AskText,
    browser: {
      download,
      keptCode: recall('team-code'),
      keepCode: (code) => remember('team-code', code),
    },
  };
  return <Designer around={around} onClose={closeSheet} />;
}
