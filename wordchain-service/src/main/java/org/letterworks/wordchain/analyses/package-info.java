/** Chain analyses: the job, its request and its result. */
@NullMarked
package org.letterworks.wordchain.analyses;

import org.jspecify.annotations.NullMarked;
