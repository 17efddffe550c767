// A test's processes live for seconds, on busy cores. Left to itself, V8 spends a quarter of their time on
// optimising code that is about to end, and on keeping their heaps small.
export const V8_FLAGS = [
  "--no-wasm-tier-up",
  "--no-wasm-dynamic-tiering",
  "--max-inlined-bytecode-size-cumulative=200",
  process.version.startsWith("v20.") ? "--interrupt-budget=500000" : "--invocation-count-for-turbofan=10000",
  "--single-threaded-gc",
  "--no-memory-reducer",
  "--no-flush-bytecode",
  "--min-semi-space-size=16",
];
