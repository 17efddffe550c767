#!/usr/bin/env node
const SMALL_ANSWERS = ["solve", "show", "stats", "explain", "route"];

// The build makes both from run.ts. The first is one short file, and has only these subcommands.
await import(SMALL_ANSWERS.includes(process.argv[2] ?? "") ? "./run-small.js" : "./run.js");
