// Stands for ../worker.js in a site of the `full` profile.

import { imports } from "../worker.js";
import { system } from "./system.js";

Object.assign(imports, system);
