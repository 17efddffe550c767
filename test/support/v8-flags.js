// A test's processes live for seconds, on busy cores. By default V8 would spend a fifth of their time
// optimising code that is about to end, and on sharing out collections.
export const V8_FLAGS = [
  "--no-wasm-tier-up",
  "--no-wasm-dynamic-tiering",
  "--no-turbo-inlining",
  "--single-threaded-gc",
  process.version.startsWith("v20.") ? "--interrupt-budget=1000000" : "--invocation-count-for-turbofan=20000",
];
