/** Serves the pages, which are static files that call the public API from the browser. */
@NullMarked
package org.letterworks.studio.pages;

import org.jspecify.annotations.NullMarked;
