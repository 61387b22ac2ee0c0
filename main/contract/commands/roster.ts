import { z } from 'zod';
import { ROSTER_MAX_PEOPLE } from '../roster';
import type { Roster, RosterPlan } from '../roster';
import { filePath, shortText } from './fields';

const rosterPerson = z.strictObject({
  row: z.int().min(0),
  name: shortText,
  givenName: shortText.nullable(),
  externalId: z.string().nullable(),
  className: shortText.nullish(),
});

export const rosterCommands = {
  'add-roster': z.strictObject({ people: z.array(rosterPerson).max(ROSTER_MAX_PEOPLE) }),
};

export const rosterFileCommands = {
  'preview-roster': z.strictObject({
    source: z.union([z.strictObject({ file: filePath }), z.strictObject({ text: z.string() })]),
    nameColumns: z.array(z.int()).max(10).optional(),
  }),
};

export interface RosterResults {
  'preview-roster': RosterPlan & Pick<Roster, 'columns' | 'nameColumns' | 'isUnclear'>;
  'add-roster': { added: number };
}
