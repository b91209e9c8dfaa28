// What the page and the worker say to each other. The Python side is solutions/judge/browser/front.py.

/**
 * @typedef {{slug: string, source: string, input?: string} | {kind: "snippet" | "lab" | "value", source: string}} Job
 * @typedef {{verdict: string, title: string, sentences: string[], blocks: [string, string][]}} Account
 * @typedef {["text" | "drawing" | "error", string]} Piece
 * @typedef {{account?: Account, pieces?: Piece[]}} Reply
 * @typedef {{job: Job, language: string, bundles: string[]}} Order
 * @typedef {{type: "loading", done: number, total: number}
 *   | {type: "progress", label: string, done: number, total: number}
 *   | {type: "running", seconds: number, input: string}
 *   | {type: "started"}
 *   | {type: "ran"}
 *   | {type: "reply", reply: Reply, bloated: boolean}
 *   | {type: "died" | "unloadable", reason: string}} News
 */
export {};
