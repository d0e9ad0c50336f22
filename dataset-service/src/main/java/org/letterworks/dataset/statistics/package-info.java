/** How often each letter, pair, position, pattern, length and word class occurs in a dataset. */
@NullMarked
package org.letterworks.dataset.statistics;

import org.jspecify.annotations.NullMarked;
