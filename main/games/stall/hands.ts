// Tests ignore order, so the analysis lists hands, which are faces without their order: six
// 20-sided dice fall 64,000,000 ways, but make 177,100 hands. Hands that start alike share that
// start in a tree, and a measure of all of them takes one pass over it.
import type { TestKind } from '../../contract/games/stall';

export interface HandFace {
  label: string;
  weight: number;
  value: number;
}

export type Measure = Exclude<TestKind, 'count'>;

type Step = (soFar: number, face: number, copies: number, node: number) => number;

export class Hands {
  /** By value, so that a hand's values never fall along a branch of the tree. */
  readonly faces: HandFace[];
  readonly length: number;
  // Node 0 is the empty hand, and each other node is its parent with one more face. A parent comes
  // before its children, and the whole hands come last.
  private readonly parent: Uint32Array;
  private readonly face: Uint8Array;
  /** How many of its last face a node holds. */
  private readonly copies: Uint8Array;
  private readonly firstHand: number;
  private readonly sums: Uint32Array;

  constructor(
    faces: HandFace[],
    readonly size: number,
    private readonly putsBack: boolean,
  ) {
    this.faces = faces.toSorted((a, b) => a.value - b.value);
    const most = this.faces.map(({ weight }) => (putsBack ? size : weight));
    const [parent, face, copies] = [[0], [0], [0]];
    let levelStart = 0;
    for (let drawn = 0; drawn < size; drawn++) {
      const levelEnd = parent.length;
      for (let node = levelStart; node < levelEnd; node++) {
        for (let next = face[node]!; next < faces.length; next++) {
          const held = next === face[node] ? copies[node]! + 1 : 1;
          if (held > most[next]!) continue;
          parent.push(node);
          face.push(next);
          copies.push(held);
        }
      }
      levelStart = levelEnd;
    }
    this.parent = new Uint32Array(parent);
    this.face = new Uint8Array(face);
    this.copies = new Uint8Array(copies);
    this.sums = new Uint32Array(parent.length);
    this.firstHand = levelStart;
    this.length = parent.length - levelStart;
  }

  /** For each hand, `step` applied to its faces in turn. `copies` counts that face so far. */
  fold(step: Step): Float64Array {
    return this.foldNodes(step).subarray(this.firstHand);
  }

  /** For each hand, how many of the device's equally likely ordered draws give it. */
  ways(): bigint[] {
    const ways = [1n];
    const drawn = this.foldNodes((soFar) => soFar + 1);
    for (let node = 1; node < this.parent.length; node++) {
      const copies = this.copies[node]!;
      const left = this.faces[this.face[node]!]!.weight - (this.putsBack ? 0 : copies - 1);
      // The multinomial coefficient, built up a face at a time. The division is always exact.
      const unshared = ways[this.parent[node]!]! * BigInt(left * drawn[node]!);
      ways.push(copies === 1 ? unshared : unshared / BigInt(copies));
    }
    return ways.slice(this.firstHand);
  }

  /** For each hand, the sum of a whole number for each face. The next call overwrites the result. */
  sum(ofFace: Uint32Array): Uint32Array {
    const { parent, face, sums } = this;
    for (let node = 1; node < parent.length; node++) {
      sums[node] = sums[parent[node]!]! + ofFace[face[node]!]!;
    }
    return sums.subarray(this.firstHand);
  }

  /** What a test finds in each hand. */
  measured(test: Measure): Float64Array {
    const values = this.faces.map(({ value }) => value);
    switch (test) {
      case 'alike':
        return this.fold((most, _face, copies) => (copies > most ? copies : most));
      case 'different':
        return this.fold((seen, _face, copies) => (copies === 1 ? seen + 1 : seen));
      case 'total':
        return this.fold((total, face) => total + values[face]!);
      case 'highest':
        return this.fold((_, face) => values[face]!);
      case 'lowest':
        return this.fold((first, face, _copies, node) =>
          this.parent[node] === 0 ? values[face]! : first,
        );
      case 'run':
        return this.longestRuns(values);
    }
  }

  private longestRuns(values: number[]): Float64Array {
    const { parent, face } = this;
    const [endingHere, longest] = [new Uint8Array(parent.length), new Float64Array(parent.length)];
    for (let node = 1; node < parent.length; node++) {
      const before = parent[node]!;
      const rise = values[face[node]!]! - values[face[before]!]!;
      const run = (endingHere[node] = before === 0 || rise > 1 ? 1 : endingHere[before]! + rise);
      longest[node] = Math.max(longest[before]!, run);
    }
    return longest.subarray(this.firstHand);
  }

  private foldNodes(step: Step): Float64Array {
    const { parent, face, copies } = this;
    const results = new Float64Array(parent.length);
    for (let node = 1; node < parent.length; node++) {
      results[node] = step(results[parent[node]!]!, face[node]!, copies[node]!, node);
    }
    return results;
  }
}
