/** The weight of the words that cubes cover, fast enough to search with. */
@NullMarked
package org.letterworks.cubes.scoring;

import org.jspecify.annotations.NullMarked;
