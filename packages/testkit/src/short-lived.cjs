// Loaded into each command that a test starts. Its embedded database ends before optimising most of
// PostgreSQL's WebAssembly would pay, so only the hottest loops are optimised.
require("node:v8").setFlagsFromString("--wasm-tiering-budget=1000000000");
