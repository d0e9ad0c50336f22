/** The fault run, and the restore of a backup. */
@NullMarked
package org.letterworks.benchmarks.reliability;

import org.jspecify.annotations.NullMarked;
