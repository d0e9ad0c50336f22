/** Other services' data, and what becomes of a deleted dataset. */
@NullMarked
package org.letterworks.service.datasets;

import org.jspecify.annotations.NullMarked;
