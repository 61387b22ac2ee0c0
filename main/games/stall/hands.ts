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
  fold(step: (soFar: number, face: number, copies: number) => number): Float64Array {
    const all = this.foldNodes((soFar, node) => step(soFar, this.face[node]!, this.copies[node]!));
    return all.subarray(this.firstHand);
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
    const { parent, firstHand } = this;
    const valueAt = (node: number): number => this.faces[this.face[node]!]!.value;
    const ofHands = (step: (soFar: number, node: number) => number): Float64Array =>
      this.foldNodes(step).subarray(firstHand);
    switch (test) {
      case 'alike':
        return ofHands((most, node) => Math.max(most, this.copies[node]!));
      case 'different':
        return ofHands((seen, node) => seen + Number(this.copies[node] === 1));
      case 'total':
        return ofHands((total, node) => total + valueAt(node));
      case 'highest':
        return ofHands((_, node) => valueAt(node));
      case 'lowest':
        return ofHands((first, node) => (parent[node] === 0 ? valueAt(node) : first));
      case 'run': {
        const endingHere = this.foldNodes((run, node) => {
          const rise = valueAt(node) - valueAt(parent[node]!);
          return run === 0 || rise > 1 ? 1 : run + rise;
        });
        return ofHands((longest, node) => Math.max(longest, endingHere[node]!));
      }
    }
  }

  private foldNodes(step: (soFar: number, node: number) => number): Float64Array {
    const { parent } = this;
    const results = new Float64Array(parent.length);
    for (let node = 1; node < parent.length; node++) {
      results[node] = step(results[parent[node]!]!, node);
    }
    return results;
  }
}
