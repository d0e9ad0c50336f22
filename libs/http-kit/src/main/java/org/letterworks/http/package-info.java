/** What every Letterworks application does with a request before it is routed, and how it says no. */
@NullMarked
package org.letterworks.http;

import org.jspecify.annotations.NullMarked;
