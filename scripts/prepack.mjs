// Every package's `prepack`. Declarations are slow to write, so the everyday build leaves them out.
import { ensureBuild, ensureDeclarations } from "./workspace.mjs";

ensureBuild();
ensureDeclarations();
