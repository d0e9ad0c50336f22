// @ts-check
// The fields of the API's answers that the pages read. The OpenAPI documents describe them.

/**
 * @template Request, Result
 * @typedef {{id: string, status: string, progress: number, note: string | null, step: string | null, request: Request,
 *   result: Result | null, error: {status: number, detail: string} | null, createdAt: string}} Job
 */
/** @typedef {{covered: number, total: number, percent: number}} Coverage */
/** @typedef {{minLength: number | null, maxLength: number | null}} Lengths */

/** @typedef {{name: string, letters: string[], vowels: string[], chainRule: string}} Alphabet */
/** @typedef {{id: string, name: string | null, language: string, wordCount: number, createdAt: string, report: Report, alphabet: Alphabet}} Dataset */
/**
 * @typedef {{format: string, encoding: string | null, sheet: string | null, language: string, columns: string[],
 *   column: string | null, glossColumn: string | null, entries: number, words: number, blocked: number, warnings: string[],
 *   changed: Record<string, number>, merged: Record<string, number>, dropped: Record<string, number>}} Report
 */
/** @typedef {{line: number, action: string, reasons: string[], text: string, word: string | null, detail: string | null}} ReportRow */
/** @typedef {{language: string, wordCount: number, report: Report, words: string[], rows: ReportRow[]}} Preview */
/** @typedef {{word: string, weight: number | null, wordClass: string | null, gloss: string | null, blocked: boolean}} Word */
/** @typedef {{count: number, percent: number}} Share */
/**
 * @typedef {{letters: Array<Share & {letter: string, vowel: boolean}>, unusedLetters: string[],
 *   bigrams: Array<Share & {bigram: string}>, patterns: Array<Share & {pattern: string, length: number}>,
 *   lengths: Array<Share & {length: number}>, wordClasses: Array<Share & {wordClass: string | null}>}} Statistics
 */
/**
 * @typedef {{kind: string, method: string | null, cubeCount: number | null, status: string, jobId: string | null,
 *   reason: string | null, coverage: Coverage | null}} Step
 */
/** @typedef {{status: string, progress: number, steps: Step[]}} Pipeline */

/** @typedef {{coverage: Coverage, byLength: Record<string, Coverage>, weightedPercent: number | null}} Score */
/**
 * @typedef {Score & {cubes: string[][], lettersLeftOut: string[], proven: boolean, fewestProven: boolean,
 *   targetReached: boolean | null, tried: Array<{cubeCount: number, coverage: Coverage}>}} DesignResult
 */
/** @typedef {Lengths & {cubeCount: number | null, targetPercent: number | null, method: string, constraints: {turnable: string[][]}}} DesignRequest */
/** @typedef {Job<DesignRequest, DesignResult>} Design */
/** @typedef {Design & {result: DesignResult}} FinishedDesign */
/** @typedef {Job<Lengths & {designId: string | null, cubes: string[][], turnable: string[][], lettersStandIn: boolean}, Score>} Evaluation */
/** @typedef {{reason: string | null, shortage: {kind: string, letters: string[], cubes: number[]} | null}} Failure */
/** @typedef {Failure & {word: string, assignment: number[] | null, blocked: boolean}} EvaluatedWord */
/** @typedef {Failure & {placements: Array<{cube: number, face: number, shows: string, turned: boolean}> | null}} Spelling */
/** @typedef {{word: string, gloss: string | null, pictureId: string | null, letters: Array<{letter: string, cube: number}>}} WordCard */
/** @typedef {{mean: number, sd: number}} Spread */
/** @typedef {Spread & {method: string, cubeCount: number, byLength: Record<string, Spread>, designSeconds: number}} ExperimentRow */
/** @typedef {Job<Lengths & {folds: number, methods: string[], cubeCounts: number[]}, {rows: ExperimentRow[]}>} Experiment */

/** @typedef {{meanLength?: number, standardError?: number, sd?: number, skewness?: number, byLength: Record<string, number>}} Simulated */
/**
 * @typedef {{exact: boolean, total?: string, endingOnDeadEnd?: string, byLength?: Record<string, string>,
 *   meanLength?: number, sd?: number, skewness?: number, randomPlay: Simulated}} Games
 */
/**
 * @typedef {{rule: string, words: number, games?: Games, samples?: Array<{games?: Games}>,
 *   graph?: {edges: number, isolated: number, deadEnds: number, oneMoveWins: number},
 *   longest?: {length: number, proven: boolean, upperBound: number}, strategies?: Record<string, Simulated>,
 *   outcomes?: {winningOpenings: number, losingOpenings: number, unknownOpenings: number}}} AnalysisResult
 */
/**
 * @typedef {Job<{datasetIds: string[], rule: string, top: number | null, sample: number | null, samples: number | null,
 *   options: object}, AnalysisResult>} Analysis
 */
/**
 * @typedef {{unit: string, anywhere: number, first: number, last: number, firstOrLast: number, attractiveness: number,
 *   outcome: string | null, winningReply: string | null}} UnitRow
 */
/** @typedef {{word: string, successors: number, attractiveness: number, lookAhead: number, outcome: string, blocked: boolean}} ChainWord */
/**
 * @typedef {{nodes: Array<{id: number, label: string, end: boolean, used: string[]}>,
 *   edges: Array<{source: number, target: number}>, cutBy: string | null}} Drawing
 */
/**
 * @typedef {{id: string, status: string, words: string[], turn: number, heads: string[], winner: string | null,
 *   ending: string | null, proven: boolean | null, datasetIds: string[], rule: string, options: {backwards?: boolean},
 *   bot: string, botOpens: boolean}} Game
 */

export {};
