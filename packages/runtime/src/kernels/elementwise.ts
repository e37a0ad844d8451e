import type { Graph } from "../onnx/graph.js";
import { type DataType, tf } from "../tf.js";
import { type Kernel, kernel, namesOf, sameType } from "./kernel.js";

function unary<Attributes>(lower: string | ((graph: Graph, x: string, attributes: Attributes) => string)): Kernel {
  return kernel<Attributes>({
    infer: sameType,
    lower: (graph, { x }, attributes) =>
      typeof lower === "string" ? graph.node(lower, [x.name]) : lower(graph, x.name, attributes),
  });
}

/** Applies `type` to both inputs, broadcasting, and then each of `then` to the result. */
function binary(type: string, dtype?: DataType, ...then: string[]): Kernel {
  return kernel({
    infer: ({ a, b }) => ({
      shape: tf.backend_util.assertAndGetBroadcastShape(a.shape, b.shape),
      dtype: dtype ?? a.dtype,
    }),
    lower: (graph, { a, b }) => then.reduce((x, next) => graph.node(next, [x]), graph.node(type, [a.name, b.name])),
  });
}

export const ELEMENTWISE_KERNELS: Record<string, Kernel> = {
  Abs: unary("Abs"),
  Erf: unary("Erf"),
  Exp: unary("Exp"),
  Log: unary("Log"),
  LogicalNot: unary("Not"),
  Neg: unary("Neg"),
  Relu: unary("Relu"),
  Sigmoid: unary("Sigmoid"),
  Softplus: unary("Softplus"),
  Sqrt: unary("Sqrt"),
  Tanh: unary("Tanh"),
  Rsqrt: unary((graph, x) => graph.node("Reciprocal", [graph.node("Sqrt", [x])])),
  Square: unary((graph, x) => graph.node("Mul", [x, x])),
  Step: unary((graph, x, { alpha }: { alpha: number }) => {
    const positive = graph.node("Greater", [x, graph.scalar(0)]);
    return alpha === 0
      ? graph.cast(positive, "float32")
      : graph.node("Where", [positive, graph.scalar(1), graph.scalar(alpha)]);
  }),
  ClipByValue: kernel<{ clipValueMin: number; clipValueMax: number }>({
    infer: sameType,
    lower: (graph, { x }, { clipValueMin, clipValueMax }) =>
      graph.node("Clip", [x.name, graph.scalar(clipValueMin, x.dtype), graph.scalar(clipValueMax, x.dtype)]),
  }),
  Cast: kernel<{ dtype: DataType }>({
    infer: ({ x }, { dtype }) => ({ shape: x.shape, dtype }),
    lower: (graph, { x }, { dtype }) => (x.dtype === dtype ? x.name : graph.cast(x.name, dtype)),
  }),

  Add: binary("Add"),
  Sub: binary("Sub"),
  Multiply: binary("Mul"),
  RealDiv: binary("Div"),
  Maximum: binary("Max"),
  Minimum: binary("Min"),
  Equal: binary("Equal", "bool"),
  NotEqual: binary("Equal", "bool", "Not"),
  Greater: binary("Greater", "bool"),
  GreaterEqual: binary("GreaterOrEqual", "bool"),
  Less: binary("Less", "bool"),
  LessEqual: binary("LessOrEqual", "bool"),
  LogicalAnd: binary("And", "bool"),
  LogicalOr: binary("Or", "bool"),

  AddN: kernel({
    infer: (inputs) => inputs[0],
    lower: (graph, inputs) => namesOf(inputs).reduce((sum, term) => graph.node("Add", [sum, term])),
  }),
  Select: kernel({
    infer: ({ t }) => t,
    lower: (graph, { condition, t, e }) => graph.node("Where", [condition.name, t.name, e.name]),
  }),
};
