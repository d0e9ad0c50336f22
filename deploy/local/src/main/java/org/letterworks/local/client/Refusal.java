package org.letterworks.local.client;

import org.letterworks.local.Failure;

/** An answer with an error status. The message is the problem's own detail. */
public final class Refusal extends Failure {
    private static final long serialVersionUID = 1L;

    private final int status;

    Refusal(int status, String detail) {
        super(detail);
        this.status = status;
    }

    public int status() {
        return status;
    }
}
