// Stands for ../connect.js in a site of the `full` profile.

import { connect as connectServices } from "../connect.js";
import { system } from "./system.js";

/** @type {typeof connectServices} */
export function connect(...parts) {
  const connection = connectServices(...parts);
  Object.assign(connection.imports, system);
  return connection;
}
