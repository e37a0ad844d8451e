import { dataTypeOf, type NdArray } from "./array.js";
import { type Tensor, tf } from "./tf.js";
import { CONSTANT, type Loop, type Operation, type Trace, type ValueType } from "./trace.js";

/** The function's top level, or the body of a loop. */
export interface Block {
  operations: Operation[];
  /** In a backward loop: its copy of a value that the forward loop computed at the same step. */
  recall?: (value: number) => number;
}

/** Builds a trace. Each operation goes to the outermost block that has its inputs, so loops repeat nothing needlessly. */
export class Recorder {
  readonly trace: Trace<number> = { types: [], operations: [], inputs: [], outputs: [] };
  private readonly open: Block[] = [{ operations: this.trace.operations }];
  private readonly homes: Block[] = [];
  private readonly values: WeakMap<object, number> = new WeakMap();

  get block(): Block {
    return this.open[this.open.length - 1];
  }

  newValue({ shape, dtype }: ValueType<number>, home: Block = this.block): number {
    this.homes.push(home);
    return this.trace.types.push({ shape, dtype }) - 1;
  }

  recorded(tensor: Tensor): number | undefined {
    return this.values.get(tensor.dataId);
  }

  /** A handle by which tfjs can refer to the value. */
  dataId(value: number): object {
    const dataId = {};
    this.values.set(dataId, value);
    return dataId;
  }

  tensor(value: number): Tensor {
    return tf.engine().makeTensorFromTensorInfo({ ...this.trace.types[value], dataId: this.dataId(value) });
  }

  /** A tensor made before the recording began becomes a constant. */
  valueFor(tensor: Tensor): number {
    const value = this.recorded(tensor) ?? this.constant({ data: tensor.dataSync(), shape: tensor.shape });
    return this.reachable(value);
  }

  reachable(value: number): number {
    if (this.open.includes(this.homes[value])) return value;
    if (!this.block.recall) throw new Error("A tensor left the step of a scan. Return it as a carry or an output.");
    return this.block.recall(value);
  }

  constant({ data, shape }: NdArray): number {
    const dtype = dataTypeOf(data);
    // As a fill, a constant may follow the size of a named axis.
    const uniform = data.every((value) => value === data[0]);
    const attributes = uniform ? { value: data[0] ?? 0 } : { data, shape };
    return this.call(uniform ? "Fill" : CONSTANT, {}, attributes, [{ shape, dtype }])[0];
  }

  call(kernel: string, inputs: Record<string, number>, attributes: object, types: ValueType<number>[]): number[] {
    const depth = Math.max(0, ...Object.values(inputs).map((input) => this.open.indexOf(this.homes[input])));
    const outputs = types.map((type) => this.newValue(type, this.open[depth]));
    this.open[depth].operations.push({ kernel, inputs, attributes, outputs });
    return outputs;
  }

  /** Records `body` as one step of `loop`, and then adds the loop to the current block. */
  recordLoop<T>(loop: Loop, body: () => T, recall?: Block["recall"]): T {
    this.open.push({ operations: loop.operations, recall });
    const result = body();
    this.open.pop();
    for (const read of loop.reads) read.whole = this.reachable(read.whole);
    this.block.operations.push(loop);
    return result;
  }
}
