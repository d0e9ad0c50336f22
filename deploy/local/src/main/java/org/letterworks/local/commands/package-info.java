/** The command line. */
@NullMarked
package org.letterworks.local.commands;

import org.jspecify.annotations.NullMarked;
