/** The built-in languages, as callers see them. */
@NullMarked
package org.letterworks.dataset.languages;

import org.jspecify.annotations.NullMarked;
