import { z } from 'zod';
import { command, ORGANISER, ORGANISER_AT_HOST } from '../access';
import { NAME_ORDERS, ROSTER_MAX_PEOPLE } from '../roster';
import type { RosterPlan, RosterReading } from '../roster';
import { filePath, shortText } from './fields';

const rosterPerson = z.strictObject({
  row: z.int().min(0),
  name: shortText,
  givenName: shortText.nullable(),
  externalId: z.string().nullable(),
  className: shortText.nullish(),
  isSame: z.boolean().optional(),
});

export const rosterCommands = {
  'add-roster': command(
    ORGANISER,
    z.strictObject({ people: z.array(rosterPerson).max(ROSTER_MAX_PEOPLE) }),
  ),
};

export const rosterFileCommands = {
  'preview-roster': command(
    ORGANISER_AT_HOST,
    z.strictObject({
      source: z.union([z.strictObject({ file: filePath }), z.strictObject({ text: z.string() })]),
      sheet: shortText.optional(),
      encoding: shortText.optional(),
      headingRow: z.int().min(0).optional(),
      nameColumns: z.array(z.int()).max(10).optional(),
      isOnePerCell: z.boolean().optional(),
      nameOrder: z.enum(NAME_ORDERS).optional(),
      classFrom: z.union([z.int(), shortText]).nullish(),
      keptRows: z.array(z.int()).max(ROSTER_MAX_PEOPLE).optional(),
      /** Whether each of these people is the player whom they resemble. */
      answers: z
        .array(z.strictObject({ row: z.int(), name: shortText, isSame: z.boolean() }))
        .max(ROSTER_MAX_PEOPLE)
        .optional(),
    }),
  ),
};

export interface RosterResults {
  'preview-roster': RosterPlan & RosterReading;
  'add-roster': { added: number };
}
