/** Design jobs, whether a caller or the pipeline asks for them. */
@NullMarked
package org.letterworks.design.designs;

import org.jspecify.annotations.NullMarked;
