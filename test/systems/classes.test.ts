// What tutors and their classes do, and what earlier releases stored.
import { describe } from "vitest";
import { useSystem } from "../support/use-system.js";

useSystem();

describe("stored data", () => import("../stored-data.e2e.js"));
describe("tutors", () => import("../features/classroom/tutors.e2e.js"));
describe("assigning", () => import("../features/classroom/assigning.e2e.js"));
describe("decks", () => import("../features/classroom/decks.e2e.js"));
describe("papers", () => import("../features/classroom/papers.e2e.js"));
describe("exercises", () => import("../features/classroom/exercises.e2e.js"));
describe("programs", () => import("../features/classroom/programs.e2e.js"));
describe("homework", () => import("../features/classroom/homework.e2e.js"));
describe("grades", () => import("../features/classroom/grades.e2e.js"));
describe("a class in trouble", () => import("../features/classroom/trouble.e2e.js"));
