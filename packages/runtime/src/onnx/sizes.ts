import { KecError } from "@kec/core-graph";
import type { Dim, Size } from "../trace.js";
import type { Graph } from "./graph.js";
import type { NamedType } from "./protobuf.js";

/** Computes, in the top-level graph, the lengths that change between runs. Each is an int64 vector of one element. */
export class Sizes {
  /** The first value in which each size appears. Inputs come first, so they are preferred. */
  private readonly sources: Map<Size, { name: string; axis: number }> = new Map();
  private readonly computed: Map<Size, string> = new Map();

  constructor(private readonly root: Graph) {}

  notice({ name, shape }: NamedType): void {
    shape.forEach((dim, axis) => {
      if (typeof dim !== "number" && !this.sources.has(dim)) this.sources.set(dim, { name, axis });
    });
  }

  vector(dims: readonly Dim[]): string {
    if (dims.every((dim) => typeof dim === "number")) return this.root.int64(dims);
    const parts = dims.map((dim) => (typeof dim === "number" ? this.root.int64([dim]) : this.length(dim)));
    return parts.length === 1 ? parts[0] : this.root.node("Concat", parts, { axis: 0 });
  }

  private length(size: Size): string {
    const name = this.computed.get(size) ?? this.asProduct(size) ?? this.asOffset(size);
    this.computed.set(size, name);
    return name;
  }

  private read({ name, axis }: { name: string; axis: number }): string {
    return this.root.node("Shape", [name], { start: axis, end: axis + 1 });
  }

  /** Named axes are recorded at distinct primes, so a product of them factors in one way only. */
  private asProduct({ first, second }: Size): string | undefined {
    const factors: { name: string; axis: number }[] = [];
    for (const [known, source] of this.sources) {
      while (first !== second && known.first > 1 && first % known.first === 0 && second % known.second === 0) {
        first /= known.first;
        second /= known.second;
        factors.push(source);
      }
    }
    if (first !== second) return undefined;
    const terms = [...factors.map((source) => this.read(source)), ...(first === 1 ? [] : [this.root.int64([first])])];
    return terms.reduce((product, term) => this.root.node("Mul", [product, term]));
  }

  private asOffset({ first, second }: Size): string {
    for (const [known, source] of this.sources) {
      const offset = first - known.first;
      if (offset === second - known.second)
        return this.root.node("Add", [this.read(source), this.root.int64([offset])]);
    }
    throw new KecError(
      "UNKNOWN_SIZE",
      "The function uses a number that follows a named axis, but is neither a product of axes nor an axis plus a constant. Pass it as an input.",
    );
  }
}
