// Processes that die or stop. Most of the time goes to waiting.
import { describe } from "vitest";
import { useSystem } from "../support/use-system.js";

useSystem();

describe("a worker", () => import("../faults/crashes.e2e.js"));
describe("the bot", () => import("../faults/bot.e2e.js"));
describe("servers", () => import("../bot/server.e2e.js"));
