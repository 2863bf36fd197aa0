/** The imports that a module of the `full` profile has beyond the rest. See system_full.cpp. */
export const system = {
  /** @param {number} isSteady */
  now: (isSteady) => (isSteady ? performance.now() : Date.now()),
  random: () => crypto.getRandomValues(new Uint32Array(1))[0],
};
