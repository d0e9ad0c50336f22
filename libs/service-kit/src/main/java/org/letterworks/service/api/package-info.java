/** The conventions of every route: strict input, problems, pages, CSV, ETags and idempotency. */
@NullMarked
package org.letterworks.service.api;

import org.jspecify.annotations.NullMarked;
