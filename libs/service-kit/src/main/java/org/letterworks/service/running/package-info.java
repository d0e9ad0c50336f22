/** Background loops, passing faults and traces. */
@NullMarked
package org.letterworks.service.running;

import org.jspecify.annotations.NullMarked;
