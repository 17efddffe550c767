// The canvas draws each shape once. Pictures are then put together from these sprites, which is
// many times quicker than drawing and encoding a canvas for every click.

import { createRequire } from "node:module";
import type { SKRSContext2D } from "@napi-rs/canvas";
import { at } from "../../../hanoi/puzzle.js";
import { BACKGROUND, CLEAR, DIMMED, diskColours, LIGHT, mix, nearestIndex, WOOD } from "./palette.js";
import type { Raster } from "./raster.js";

const FONT = "Atkinson Hyperlegible";
const MAX_CACHED_SPRITES = 1000;

const require = createRequire(import.meta.url);
const cache = new Map<string, Raster>();
let canvasLibrary: typeof import("@napi-rs/canvas") | undefined;

/** Loaded on first use: the bot and most terminal commands never draw. */
function loadCanvas(): typeof import("@napi-rs/canvas") {
  const library: typeof import("@napi-rs/canvas") = require("@napi-rs/canvas");
  const font = "@fontsource/atkinson-hyperlegible/files/atkinson-hyperlegible-latin-700-normal.woff2";
  library.GlobalFonts.registerFromPath(require.resolve(font), FONT);
  return library;
}

function sprite(name: string, width: number, height: number, draw: (context: SKRSContext2D) => void): Raster {
  const key = `${name} ${width} ${height}`;
  const cached = cache.get(key);
  if (cached) return cached;
  canvasLibrary ??= loadCanvas();
  const context = canvasLibrary.createCanvas(width, height).getContext("2d");
  draw(context);
  const raster = { width, height, pixels: toPalette(context.getImageData(0, 0, width, height).data) };
  if (cache.size >= MAX_CACHED_SPRITES) cache.clear();
  cache.set(key, raster);
  return raster;
}

function toPalette(rgba: Uint8ClampedArray): Uint8Array {
  const indices = new Map<number, number>();
  return Uint8Array.from({ length: rgba.length / 4 }, (_, pixel) => {
    const alpha = at(rgba, 4 * pixel + 3);
    if (alpha < 16) return CLEAR;
    const colour = (at(rgba, 4 * pixel) << 16) | (at(rgba, 4 * pixel + 1) << 8) | at(rgba, 4 * pixel + 2);
    const key = colour * 256 + alpha;
    const index = indices.get(key) ?? nearestIndex(mix(BACKGROUND, colour, alpha / 255));
    indices.set(key, index);
    return index;
  });
}

const css = (colour: number): string => `#${colour.toString(16).padStart(6, "0")}`;

/** Fills the sprite, less a margin, with a rounded bar. */
function fillBar(context: SKRSContext2D, colour: number, margin: number): void {
  const [width, height] = [context.canvas.width - 2 * margin, context.canvas.height - 2 * margin];
  context.fillStyle = css(colour);
  context.beginPath();
  context.roundRect(margin, margin, width, height, Math.min(width, height) * 0.4);
  context.fill();
}

function writeCentred(context: SKRSContext2D, text: string, size: number, colour: number): void {
  context.font = `${size}px "${FONT}"`;
  context.fillStyle = css(colour);
  context.textAlign = "center";
  context.fillText(text, context.canvas.width / 2, Math.round(context.canvas.height / 2 + size * 0.34));
}

export type DiskLook = "plain" | "outlined" | "dimmed";

const FLATTEST_NUMBERED = 10;

export function diskSprite(disk: number, width: number, height: number, look: DiskLook): Raster {
  return sprite(`disk ${disk} ${look}`, width, height, (context) => {
    const { fill, ink } = look === "dimmed" ? DIMMED : diskColours(disk);
    if (height < FLATTEST_NUMBERED) return fillBar(context, look === "outlined" ? LIGHT : fill, 0);
    if (look === "outlined") fillBar(context, LIGHT, 0);
    fillBar(context, fill, look === "outlined" ? Math.round(height / 8) : 1);
    writeCentred(context, `${disk}`, Math.round(height * 0.8), ink);
  });
}

export function woodSprite(width: number, height: number): Raster {
  return sprite("wood", width, height, (context) => fillBar(context, WOOD, 0));
}

export function glyphSprite(character: string, size: number): Raster {
  return sprite(`glyph ${character}`, size, size, (context) => writeCentred(context, character, size, LIGHT));
}

/** With room below for the tail of a letter. */
export function labelSprite(text: string, size: number): Raster {
  const width = Math.ceil(size * 0.55 * (text.length + 1));
  return sprite(`label ${text}`, width, size + 6, (context) => writeCentred(context, text, size, LIGHT));
}

/** An arch between two points `span` pixels apart; a negative span points left. */
export function arrowSprite(span: number, height: number): Raster {
  const margin = 12;
  const width = Math.abs(span) + 2 * margin;
  return sprite(`arrow ${span}`, width, height, (context) => {
    if (span < 0) context.setTransform(-1, 0, 0, 1, width, 0);
    const [left, right, top] = [margin, width - margin, 3];
    context.strokeStyle = css(LIGHT);
    context.fillStyle = css(LIGHT);
    context.lineWidth = 4;
    context.beginPath();
    context.moveTo(left, height);
    context.arcTo(left, top, right, top, 22);
    context.arcTo(right, top, right, height, 22);
    context.lineTo(right, height - 12);
    context.stroke();
    context.beginPath();
    context.moveTo(right - 10, height - 15);
    context.lineTo(right + 10, height - 15);
    context.lineTo(right, height);
    context.fill();
  });
}
