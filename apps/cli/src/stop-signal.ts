const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Prints `greeting`, and resolves at the first request to stop. A second one ends the process at once. */
export function stopSignal(greeting: string): Promise<void> {
  return new Promise((resolve) => {
    function stop(): void {
      for (const signal of SIGNALS) process.off(signal, stop);
      console.error("Finishing what was accepted. Signal again to stop at once.");
      resolve();
    }
    for (const signal of SIGNALS) process.on(signal, stop);
    console.error(greeting);
  });
}
