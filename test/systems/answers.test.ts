// The answers about a puzzle, and their limits. None leaves a timer, so a test may wait for an empty queue.
import { describe } from "vitest";
import { useSystem } from "../support/use-system.js";

useSystem();

describe("show and stats", () => import("../commands/show-stats.e2e.js"));
describe("explain", () => import("../commands/explain.e2e.js"));
describe("animate", () => import("../commands/animate.e2e.js"));
describe("the largest answers", () => import("../commands/extremes.e2e.js"));
describe("delivery", () => import("../platform/delivery.e2e.js"));
describe("limits", () => import("../faults/limits.e2e.js"));
describe("solve and route", () => import("../commands/lists.e2e.js"));
