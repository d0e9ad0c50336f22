/** The measurements behind the requests and limits in the Kubernetes manifests. */
@NullMarked
package org.letterworks.benchmarks.kubernetes;

import org.jspecify.annotations.NullMarked;
