/** The settings of wordchain-service. */
@NullMarked
package org.letterworks.wordchain;

import org.jspecify.annotations.NullMarked;
