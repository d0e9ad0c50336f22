/** Real Kafka and PostgreSQL for a service's tests, with stand-ins for the other services. */
@NullMarked
package org.letterworks.testing;

import org.jspecify.annotations.NullMarked;
