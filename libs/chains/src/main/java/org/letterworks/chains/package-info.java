/** What every part of the word-chain engine shares. */
@NullMarked
package org.letterworks.chains;

import org.jspecify.annotations.NullMarked;
