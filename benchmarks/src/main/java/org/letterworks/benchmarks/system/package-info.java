/** The whole system's start, memory and speed under load. */
@NullMarked
package org.letterworks.benchmarks.system;

import org.jspecify.annotations.NullMarked;
