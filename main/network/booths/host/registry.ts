import { randomBytes, timingSafeEqual } from 'node:crypto';
import { rmSync } from 'node:fs';
import { msg } from '@lingui/core/macro';
import { z } from 'zod';
import { HOSTING_FILE, OFFERED_HOSTING_FILE } from '../../../app/backups/spare-hosting';
import { SHORTFALLS, STATION_NAMES } from '../../../contract/booths';
import { errorText, Refusal, sayAll } from '../../../contract/refusal';
import type { DataFolder } from '../../../storage/data-folder';
import { readJsonFile, writeJsonFile } from '../../../storage/json-file';
import { hashOfToken, newSecret } from '../pairing-code';
import { boothIdSchema, credentialsSchema, hex256, roleSchema } from '../protocol';
import type { Application, Grant, Role } from '../protocol';

const MOST_BOOTHS = 100;

const identitySchema = z.object({ key: z.string(), cert: z.string() });
const boothSchema = roleSchema.extend({
  boothId: boothIdSchema,
  computer: z.string(),
  tokenHash: hex256,
});
const fileSchema = z.object({
  isOn: z.boolean(),
  identity: identitySchema.nullable(),
  booths: z.array(boothSchema),
  /** The newest generation of any fair that it has hosted. */
  generation: z.int().default(0),
  /** The copy of a fair that a booth would not play on, and the highest generation that it knew. */
  refused: z
    .object({
      fair: z.string(),
      generation: z.int(),
      reason: z.enum(SHORTFALLS),
      boothName: z.string(),
      highest: z.int(),
    })
    .nullable()
    .default(null),
});

export type Identity = z.output<typeof identitySchema>;
export type PairedBooth = z.output<typeof boothSchema>;
export type Saved = z.output<typeof fileSchema>;

/** Who the host is and whom it trusts. It is outside the fair's file, so it outlives a fair. */
export class Registry {
  saved: Saved = { isOn: false, identity: null, booths: [], generation: 0, refused: null };
  /** Why what was saved could not be read. */
  damage: string | null = null;
  private readonly file: string;
  private readonly offerFile: string;

  constructor(folder: DataFolder) {
    this.file = folder.at(HOSTING_FILE);
    this.offerFile = folder.at(OFFERED_HOSTING_FILE);
    try {
      this.saved = readJsonFile(this.file, fileSchema) ?? this.saved;
    } catch (error) {
      this.damage = sayAll(errorText(error), msg`Switch hosting on, and join each booth again.`);
    }
  }

  save(changes: Partial<Saved>): void {
    const saved = { ...this.saved, ...changes };
    writeJsonFile(this.file, saved);
    this.saved = saved;
    this.damage = null;
  }

  /** The hosting that came with a restored backup, with those of its booths that we lack. */
  get offer(): Saved | null {
    try {
      const offer = readJsonFile(this.offerFile, fileSchema);
      const booths = offer?.booths.filter(({ boothId }) => !this.find(boothId)) ?? [];
      return offer?.identity && booths.length > 0 ? { ...offer, booths } : null;
    } catch {
      // Then its booths join afresh.
      return null;
    }
  }

  /** Becomes the host that the offer describes. Booths that pinned another certificate are lost. */
  accept({ identity, booths, isOn, generation }: Saved): void {
    const own = identity?.cert === this.saved.identity?.cert ? this.saved.booths : [];
    this.save({
      identity,
      booths: [...own, ...booths],
      isOn: isOn || this.saved.isOn,
      generation: Math.max(generation, this.saved.generation),
    });
    this.dropOffer();
  }

  dropOffer(): void {
    rmSync(this.offerFile, { force: true });
  }

  find(boothId: string): PairedBooth | undefined {
    return this.saved.booths.find((booth) => booth.boothId === boothId);
  }

  /** The booth whose credentials these are, if any. */
  recognise(credentials: unknown): PairedBooth | undefined {
    const { data } = credentialsSchema.safeParse(credentials);
    const booth = data && this.find(data.boothId);
    if (!booth) return undefined;
    const given = Buffer.from(hashOfToken(data.token));
    return timingSafeEqual(given, Buffer.from(booth.tokenHash)) ? booth : undefined;
  }

  add({ computer, station }: Application): Grant {
    const { booths } = this.saved;
    if (booths.length >= MOST_BOOTHS) {
      throw new Refusal(
        'limit',
        msg`A host takes ${MOST_BOOTHS} booths at most. Revoke one first.`,
      );
    }
    const nameFor = (number: number): string => `${STATION_NAMES[station]} ${number}`;
    let number = 1;
    while (booths.some(({ name }) => name === nameFor(number))) number++;
    const boothId = `booth-${randomBytes(6).toString('hex')}`;
    const booth = { boothId, name: nameFor(number), station };
    const token = newSecret();
    this.save({ booths: [...booths, { ...booth, computer, tokenHash: hashOfToken(token) }] });
    return { ...booth, token };
  }

  change(boothId: string, changes: Partial<Role>): PairedBooth {
    const old = this.require(boothId);
    const { name = old.name, station = old.station } = changes;
    const changed = { ...old, name, station };
    this.save({ booths: this.saved.booths.map((booth) => (booth === old ? changed : booth)) });
    return changed;
  }

  remove(boothId: string): void {
    const old = this.require(boothId);
    this.save({ booths: this.saved.booths.filter((booth) => booth !== old) });
  }

  private require(boothId: string): PairedBooth {
    const booth = this.find(boothId);
    if (!booth) throw new Refusal('not-found', msg`That booth is not part of this fair.`);
    return booth;
  }
}
