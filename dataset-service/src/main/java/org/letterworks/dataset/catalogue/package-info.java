/** The stored datasets: listing, reading and deleting them. */
@NullMarked
package org.letterworks.dataset.catalogue;

import org.jspecify.annotations.NullMarked;
