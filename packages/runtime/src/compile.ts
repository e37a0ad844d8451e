import { currentDevice } from "./devices/choose.js";
import { ENGINES, type Executable } from "./devices/engines.js";
import { type Placed, release, toHost } from "./devices/placed.js";
import { signatureOf } from "./signature.js";
import type { Host } from "./tree.js";

export interface Program<Inputs, Outputs> {
  /** Compiles on the first call, and again only when the inputs differ in more than values and named axes' sizes. */
  run(inputs: Host<Inputs>): Promise<Host<Outputs>>;
  /** The same, but where the device can hold arrays between runs, the results stay there until you `release` them. */
  runOnDevice(inputs: Placed<Inputs>): Promise<Placed<Outputs>>;
  /** Frees the native memory. */
  dispose(): Promise<void>;
}

/**
 * Compiles a pure function of tfjs tensors, taking and returning any tree of them.
 * `constants`, such as a trained model's weights, are built into the graph, where they are packed for faster products.
 * They are not copied: leave them unchanged while the program is in use.
 */
export function compile<Inputs, Outputs, Constants = undefined>(
  body: (inputs: Inputs, constants: Constants) => Outputs,
  constants?: Host<Constants>,
): Program<Inputs, Outputs> {
  const compiled = new Map<string, Promise<Executable>>();

  async function execute(inputs: unknown): Promise<Placed<Outputs>> {
    const { key } = signatureOf(inputs);
    const pending =
      compiled.get(key) ?? currentDevice().then((device) => ENGINES[device].build({ body, constants, inputs }));
    compiled.set(key, pending);
    return (await (await pending).run(inputs)) as Placed<Outputs>;
  }

  return {
    runOnDevice: execute,
    async run(inputs: Host<Inputs>): Promise<Host<Outputs>> {
      const outputs = await execute(inputs);
      return toHost<Outputs>(outputs).finally(() => release(outputs));
    },
    async dispose(): Promise<void> {
      const builds = await Promise.allSettled(compiled.values());
      compiled.clear();
      for (const build of builds) if (build.status === "fulfilled") await build.value.release();
    },
  };
}
