/** Sends and receives events so that none is lost and none counts twice. */
@NullMarked
package org.letterworks.service.messaging;

import org.jspecify.annotations.NullMarked;
