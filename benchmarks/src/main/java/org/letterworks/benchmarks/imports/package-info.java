/** How long lists take to import, and how soon those past a limit are refused. */
@NullMarked
package org.letterworks.benchmarks.imports;

import org.jspecify.annotations.NullMarked;
