import { runProgram } from "@kec/cli";
import { Command } from "commander";

const program: Command = new Command("kec-bench").description("Reruns the experiments behind the docs.").exitOverride();

await runProgram(program);
