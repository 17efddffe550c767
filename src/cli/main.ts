#!/usr/bin/env node
// Once built, this file holds the small answers. Everything else starts from the split bundle of the same run.ts.
const SMALL_ANSWERS = ["solve", "show", "stats", "explain", "route"];

if (SMALL_ANSWERS.includes(process.argv[2] ?? "")) void import("./run.js");
else void import(new URL("../../chunks/run.js", import.meta.url).href);
