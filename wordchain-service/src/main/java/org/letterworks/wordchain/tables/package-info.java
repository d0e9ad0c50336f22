/** The tables and graphs of a finished analysis. */
@NullMarked
package org.letterworks.wordchain.tables;

import org.jspecify.annotations.NullMarked;
