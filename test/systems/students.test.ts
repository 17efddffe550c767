// What students and study groups do.
import { describe } from "vitest";
import { useSystem } from "../support/use-system.js";

useSystem();

describe("help", () => import("../commands/help.e2e.js"));
describe("check", () => import("../features/check/check.e2e.js"));
describe("check on a program", () => import("../features/source/source.e2e.js"));
describe("practice", () => import("../features/practice.e2e.js"));
describe("play", () => import("../features/play/play.e2e.js"));
describe("review", () => import("../features/review/review.e2e.js"));
describe("playing a quiz", () => import("../features/quiz/playing.e2e.js"));
describe("hosting a quiz", () => import("../features/quiz/hosting.e2e.js"));
describe("a quiz in trouble", () => import("../features/quiz/trouble.e2e.js"));
