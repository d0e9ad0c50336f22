/** Long lists that never change, stored in compressed runs and read a run at a time. */
@NullMarked
package org.letterworks.dataset.chunks;

import org.jspecify.annotations.NullMarked;
