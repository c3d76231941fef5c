import type { Shape } from '../../../../src/games/slide/rules/geometry.ts';
import { PatternStore } from '../../../../src/games/slide/solver/guides/pattern-store.ts';

/** Builds each shape's tables once, where the app's store would let go of them and build them again. */
export class KeptStore extends PatternStore {
  private readonly stores = new Map<string, PatternStore>();

  override tablesFor(shape: Shape) {
    const sides = [shape.width, shape.height].sort().join();
    const store = this.stores.get(sides) ?? new PatternStore();
    this.stores.set(sides, store);
    return store.tablesFor(shape);
  }
}
