import { type Host, normalise, type Tensor } from "@kec/runtime";
import type { Initialiser } from "./initialiser.js";

export interface LayerNorm {
  weight: Tensor; // [D]
  bias: Tensor; // [D]
}

export function initLayerNorm(init: Initialiser, width: number): Host<LayerNorm> {
  return { weight: init.constant([width], 1), bias: init.constant([width], 0) };
}

export function layerNorm({ weight, bias }: LayerNorm, x: Tensor, epsilon: number = 1e-5): Tensor {
  return normalise(x, weight, bias, epsilon);
}
