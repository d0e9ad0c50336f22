/** The speed of the word-chain engine, and how long its players keep a game going. */
@NullMarked
package org.letterworks.benchmarks.chains;

import org.jspecify.annotations.NullMarked;
