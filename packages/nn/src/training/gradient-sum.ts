import { compileInPlace, type Host, type SparseGradient, type Tensor, tf } from "@kec/runtime";

/** Adds up one weight's gradients between two updates. */
export interface GradientSum {
  /** Takes over a batch's gradient. */
  add(gradient: Host<SparseGradient>): void;
  total(): Float32Array;
  clear(): void;
}

const accumulate: (operands: { sum: Float32Array; term: Float32Array }) => void = compileInPlace<{
  sum: Tensor;
  term: Tensor;
}>(({ sum, term }) => ({ sum: tf.add(sum, term) }));

function addRows(table: Float32Array, values: Float32Array, rows: Int32Array, width: number): void {
  for (let at = 0; at < rows.length; at++) {
    const [from, to] = [at * width, rows[at] * width];
    if (to >= 0) for (let column = 0; column < width; column++) table[to + column] += values[from + column];
  }
}

export function createGradientSum(size: number, width: number): GradientSum {
  let sum: Float32Array | undefined;
  /** Sparse gradients reuse one table, of which only their rows need clearing. */
  let table: Float32Array | undefined;
  let touched: Int32Array[] = [];
  return {
    add({ values, rows }: Host<SparseGradient>): void {
      const term = values.data as Float32Array;
      if (rows) {
        table ??= new Float32Array(size);
        sum ??= table;
        addRows(sum, term, rows.data as Int32Array, width);
        touched.push(rows.data as Int32Array);
      } else if (sum) {
        accumulate({ sum, term });
        // Every row has changed, so the table is not worth clearing.
        if (sum === table) table = undefined;
      } else sum = term;
    },
    total: (): Float32Array => sum as Float32Array,
    clear(): void {
      for (const rows of touched) for (const row of rows) table?.fill(0, row * width, (row + 1) * width);
      [sum, touched] = [undefined, []];
    },
  };
}
