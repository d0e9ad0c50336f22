/** Durable jobs: stored in PostgreSQL, claimed by any replica, and resumed after a crash. */
@NullMarked
package org.letterworks.service.jobs;

import org.jspecify.annotations.NullMarked;
