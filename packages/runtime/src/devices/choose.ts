import { InputError, KecError, messageOf } from "@kec/core-graph";
import { floats } from "../array.js";
import { chosenDevice, chosenPrecision, DEVICES, type Device, type Precision } from "../settings.js";
import { type Tensor, tf } from "../tf.js";
import { ENGINES } from "./engines.js";
import { type Placed, release, toHost } from "./placed.js";

export interface RuntimeChoice {
  /** Default: KEC_DEVICE, or else the CPU. */
  device?: Device | "auto";
  /** Default: KEC_PRECISION, or else float32. */
  precision?: Precision;
}

export type DeviceStatus =
  | { device: Device; available: true; gflops: number }
  | { device: Device; available: false; problem: string; remedy: string };

const WIDTH = 1024;
/** Enough work to hide a GPU's latency, and little enough for a software renderer. */
const TIMED_ROWS = 1024;
/** TensorFlow takes seconds to load, and claims a GPU's whole memory, so it has to be asked for. */
const AUTOMATIC: readonly Device[] = ["webgpu", "cuda"];

/** Multiplies matrices of `rows` rows on the device. Returns the better speed of two runs, in GFLOP/s. */
async function multiply(device: Device, rows: number): Promise<number> {
  const weights = floats(new Float32Array(WIDTH * WIDTH).fill(1 / WIDTH).fill(0, 0, 1), [WIDTH, WIDTH]);
  const inputs = floats(new Float32Array(WIDTH).fill(1), [1, WIDTH]);
  const body = (x: Tensor, w: Tensor): Tensor => tf.max(tf.matMul(tf.matMul(tf.tile(x, [rows, 1]), w), w), 1);
  const executable = await ENGINES[device].build({ body, constants: weights, inputs });
  const time = async (): Promise<number> => {
    const started = performance.now();
    const result = (await executable.run(inputs)) as Placed<Tensor>;
    await toHost<Tensor>(result).finally(() => release(result));
    return performance.now() - started;
  };
  try {
    return (4 * rows * WIDTH * WIDTH) / 1e6 / Math.min(await time(), await time());
  } finally {
    await executable.release();
  }
}

async function inspect(device: Device, rows: number = TIMED_ROWS): Promise<DeviceStatus> {
  try {
    return { device, available: true, gflops: await multiply(device, rows) };
  } catch (error) {
    if (error instanceof InputError) throw error;
    // ONNX Runtime starts a message with the place in its source.
    const problem = messageOf(error)
      .split("\n")[0]
      .replace(/^.*(was false\.|: FAIL :) /, "");
    return { device, available: false, problem, remedy: ENGINES[device].remedy };
  }
}

/** Tries each device in turn. */
export async function inspectDevices(devices: readonly Device[] = DEVICES): Promise<DeviceStatus[]> {
  const statuses: DeviceStatus[] = [];
  for (const device of devices) statuses.push(await inspect(device));
  return statuses;
}

/** What `auto` picks. Only speed tells a GPU from a software renderer on every platform, so it must beat the CPU. */
export function automaticDevice(statuses: readonly DeviceStatus[]): Device {
  const speeds = statuses.flatMap((status) =>
    status.available && ["cpu", ...AUTOMATIC].includes(status.device) ? [status] : [],
  );
  return speeds.sort((a, b) => b.gflops - a.gflops)[0]?.device ?? "cpu";
}

async function resolve(device: Device | "auto", precision: Precision): Promise<Device> {
  if (device === "cpu" || (device === "auto" && precision === "int8")) return "cpu";
  if (precision === "int8") {
    throw new InputError("BAD_SETTINGS", `int8 runs only on the CPU. Use float32 on ${device}, or choose the CPU.`);
  }
  if (device === "auto") {
    const gpus = await inspectDevices(AUTOMATIC);
    return gpus.some(({ available }) => available) ? automaticDevice([await inspect("cpu"), ...gpus]) : "cpu";
  }
  const status = await inspect(device, 1);
  if (status.available) return device;
  throw new KecError("NO_DEVICE", `The device ${device} did not start (${status.problem}). ${status.remedy}`);
}

const resolved: Map<string, Promise<Device>> = new Map();

function resolveOnce(device: Device | "auto", precision: Precision): Promise<Device> {
  const key = `${device} ${precision}`;
  const pending = resolved.get(key) ?? resolve(device, precision);
  resolved.set(key, pending);
  return pending;
}

export function currentDevice(): Promise<Device> {
  return resolveOnce(chosenDevice(), chosenPrecision());
}

/** Whether `runOnDevice` leaves its results on the device. */
export async function deviceHoldsArrays(): Promise<boolean> {
  return ENGINES[await currentDevice()].holdsArrays;
}

/**
 * Chooses where and how every model of this process runs, and of the workers and child processes that it starts later.
 * Call it before running any. It checks that the device works, and returns the one that `auto` picked.
 */
export async function configureRuntime(choice: RuntimeChoice): Promise<Device> {
  const precision = chosenPrecision(choice.precision);
  const device = await resolveOnce(chosenDevice(choice.device), precision);
  Object.assign(process.env, { KEC_DEVICE: device, KEC_PRECISION: precision });
  return device;
}
