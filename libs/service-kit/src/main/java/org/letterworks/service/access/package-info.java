/** Who is calling, and what they may do. */
@NullMarked
package org.letterworks.service.access;

import org.jspecify.annotations.NullMarked;
