// What the page and the worker say to each other. The Python side is solutions/judge/browser/handler.py.

/**
 * @typedef {"python" | "cpp"} Language
 * @typedef {{slug: string, source: string, language?: Language, input?: string}
 *   | {game: string, source: string, language?: Language}
 *   | {kind: "snippet" | "lab" | "value", source: string}} Job
 * @typedef {{verdict: string, title: string, sentences: string[], blocks: [string, string][]}} Report
 * @typedef {["text" | "drawing" | "error" | "heading" | "note" | "holds" | "fails", string]
 *   | [kind: "fold", summary: string, drawing: string]
 *   | [kind: "rule", words: string, evidence: string, code: string]} Piece
 * @typedef {{report?: Report, pieces?: Piece[]}} Reply
 * @typedef {{seconds: number, input: string | null}} Run Only a program that is being judged has an input.
 * @typedef {{verdict: string, note: string}} Failure
 * @typedef {{job: Job, language: string, bundles: string[]}} Order
 * @typedef {{type: "loading" | "downloading", done: number, total: number}
 *   | {type: "progress", label: string, done: number, total: number}
 *   | {type: "running"} & Run
 *   | {type: "started", titles: Record<string, string>, tooSlow: string, elsewhere: string}
 *   | {type: "failing"} & Failure
 *   | {type: "interim", pieces: Piece[]}
 *   | {type: "ran" | "compiling"}
 *   | {type: "reply", reply: Reply, bloated: boolean}
 *   | {type: "died" | "unloadable" | "no compiler", reason: string, line?: string}} News
 */
export {};
