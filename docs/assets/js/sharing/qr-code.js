// Draws a link as a QR code that a phone can scan from another phone's screen.
import { correction, generate } from "lean-qr";
import { createElement } from "../runtime/create-element.js";

// 137 x 137 modules, which are about 0.4 mm each on a phone. It holds 1,732 characters.
const MAX_VERSION = 30;
const CAPACITY_ERROR_CODE = 4;
const QUIET_ZONE_MODULES = 4;

// Returns undefined if `text` is too long.
export function createQrCode(text) {
  let code;
  try {
    code = generate(text, { minCorrectionLevel: correction.L, maxVersion: MAX_VERSION });
  } catch (error) {
    if (error.code === CAPACITY_ERROR_CODE) return undefined;
    throw error;
  }
  const canvas = createElement("canvas", { className: "qr-code", role: "img", ariaLabel: "The link as a QR code" });
  code.toCanvas(canvas, { on: [0, 0, 0], off: [255, 255, 255], pad: QUIET_ZONE_MODULES });
  return canvas;
}
