// Takes what a team typed out of its game. Bets and prizes are known by their places, and a face is
// renamed wherever it occurs, so every play still settles to what it paid.
import type { DatabaseSync } from 'node:sqlite';
import { labelValue } from '../contract/games/stall';
import type { Device, PlayFaces, StallAnalysis, StallGame } from '../contract/games/stall';

/** A number stays, since tests add it up. The faces of dice, coins and cards are ours. */
function unnamedFace(device: Device | undefined, label: string): string {
  if (!device || !('faces' in device) || labelValue(device, label) !== null) return label;
  return `Face ${device.faces.findIndex((face) => face.label === label) + 1}`;
}

function unnamedBets<Bet extends { prizes: object[] }>(bets: Bet[]): Bet[] {
  return bets.map((bet, place) => ({
    ...bet,
    name: `Bet ${place + 1}`,
    prizes: bet.prizes.map((prize, place) => ({ ...prize, name: `Prize ${place + 1}` })),
  }));
}

/** A design, or the rules that were made from one. */
function unnamedGame(game: StallGame, stallId: number): StallGame {
  for (const test of game.bets.flatMap(({ prizes }) => prizes).flatMap(({ when }) => when)) {
    const device = game.devices[test.device ?? 0];
    test.faces &&= test.faces.map((label) => unnamedFace(device, label));
  }
  const devices = game.devices.map((device) => {
    if (!('faces' in device)) return device;
    const faces = device.faces.map((face) => ({ ...face, label: unnamedFace(device, face.label) }));
    return { ...device, faces };
  });
  const ofTeam = 'team' in game && { team: '', description: '' };
  return { ...game, ...ofTeam, name: `Stall ${stallId}`, devices, bets: unnamedBets(game.bets) };
}

/** Plays come first, while their rules still have the old faces. */
export const ERASE_STALLS = `
  UPDATE rounds SET record = json_set(record, '$.faces', json(unnamed_faces(record -> 'faces',
      (SELECT rules -> 'devices' FROM rule_sets WHERE rule_sets.id = rule_set_id))))
    WHERE record ->> 'kind' = 'stall' AND record ->> 'faces' NOT NULL;
  UPDATE rule_sets SET rules = unnamed_game(rules, rules ->> 'stallId') WHERE rules ->> 'stallId' NOT NULL;
  UPDATE stall_drafts SET design = unnamed_game(design, id);
  UPDATE stall_versions SET design = unnamed_game(design, stall_id), analysis = unnamed_analysis(analysis);
  UPDATE tables SET state = json_set(state, '$.round', NULL)
    WHERE state ->> '$.round.record.kind' = 'stall';`;

/** Those that `ERASE_STALLS` calls. Each takes and gives JSON. */
export function addStallFunctions(database: DatabaseSync): void {
  const read = (json: unknown): unknown => JSON.parse(json as string);
  database.function('unnamed_game', (game, stallId) =>
    JSON.stringify(unnamedGame(read(game) as StallGame, Number(stallId))),
  );
  database.function('unnamed_analysis', (json) => {
    const analysis = read(json) as StallAnalysis | null;
    return JSON.stringify(analysis && { ...analysis, bets: unnamedBets(analysis.bets) });
  });
  database.function('unnamed_faces', (faces, json) => {
    const devices = read(json) as Device[];
    const unnamed = (read(faces) as PlayFaces).map((labels, at) =>
      labels.map((label) => unnamedFace(devices[at], label)),
    );
    return JSON.stringify(unnamed);
  });
}
