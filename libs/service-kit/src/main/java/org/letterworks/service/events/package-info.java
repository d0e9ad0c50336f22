/** The events that more than one service knows. docs/api/asyncapi.yaml describes them all. */
@NullMarked
package org.letterworks.service.events;

import org.jspecify.annotations.NullMarked;
