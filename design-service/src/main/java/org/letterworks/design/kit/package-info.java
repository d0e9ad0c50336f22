/** A design on paper: its kit, its word cards, and the pictures that go on them. */
@NullMarked
package org.letterworks.design.kit;

import org.jspecify.annotations.NullMarked;
