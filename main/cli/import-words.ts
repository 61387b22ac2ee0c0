import type { Roster, RosterPlan, RosterQuestion } from '../contract/roster';
import { printable } from './printable';

const MOST_COLUMNS_SHOWN = 20;

const withClass = ({ name, className }: { name: string; className?: string | null }): string =>
  className ? `${name} (${className})` : name;

/** By who may join, once a list is in. */
export const JOINING_NOTES = {
  anyone:
    'Anyone may still sign up at the screen, so someone on the list could get the starting money twice. To stop that, which is recommended, run this again with --tickets-only.',
  tickets: "Players join by ticket only. Print the tickets at the organiser's desk, under Prepare.",
};

export function encodingLine(label: string): string {
  return `The file is not Unicode, so ${label} was assumed. If names look wrong, choose another encoding with --encoding LABEL, such as windows-1250, windows-1254, gbk or shift_jis.`;
}

/** What the reader is unsure of, and the option that settles it. */
export function doubtLines({
  doubts,
  isUnclear,
  columns,
  nameColumns,
  isOnePerCell,
}: Roster): string[] {
  const garbled = doubts.find(({ about }) => about === 'encoding');
  if (garbled) {
    const advice = 'Choose it with --encoding LABEL, or save the list as "CSV UTF-8" or xlsx.';
    return [`The list is unclear. ${printable(garbled.message)} ${advice}`];
  }
  const messages = doubts.map(({ message }) => printable(message));
  if (!isUnclear) return messages;
  const guess =
    nameColumns.map((column) => column + 1).join(',') + (isOnePerCell ? ' --one-per-cell' : '');
  return [
    'The list is unclear.',
    ...messages,
    `Confirm where the names are with --name-columns; the best guess is ${guess}.`,
    ...columns
      .slice(0, MOST_COLUMNS_SHOWN)
      .map(({ heading, samples }, at) => `  ${at + 1}  ${heading}: ${samples.join(', ')}`)
      .map((line) => printable(line).slice(0, 120)),
  ];
}

/** What the preview would have asked about or marked. */
export function planNotes({ questions, added }: RosterPlan): string[] {
  return [
    ...questions.filter(({ isSame }) => !isSame).map(takenAsNew),
    ...added
      .filter(({ isShortened }) => isShortened)
      .map(({ row, name }) => `Row ${row}: the name is too long, and is shortened to ${name}.`),
  ].map(printable);
}

function takenAsNew(question: RosterQuestion): string {
  const [row, person, player] = [question.row, withClass(question), withClass(question.player)];
  return question.shares === 'id'
    ? `Row ${row}: ${person} has the same id as ${player} but another name, so is added as a new player.`
    : `Row ${row}: ${person} is named like ${player} but has another id, class or spelling, so is added as a new player.`;
}

export function report({ added, skipped }: RosterPlan, isDryRun: boolean): string {
  return [
    ...added.map((person) => `+ ${person.name}`),
    ...skipped.map(({ row, reason }) => `- ${row > 0 ? `Row ${row}: ` : ''}${printable(reason)}`),
    `${isDryRun ? 'Would add' : 'Added'}: ${added.length}. Skipped: ${skipped.length}.`,
  ].join('\n');
}
