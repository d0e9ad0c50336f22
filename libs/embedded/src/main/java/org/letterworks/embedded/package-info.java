/** A real Kafka broker and a real PostgreSQL server on loopback, with nothing to install. */
@NullMarked
package org.letterworks.embedded;

import org.jspecify.annotations.NullMarked;
