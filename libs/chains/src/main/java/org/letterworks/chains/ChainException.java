package org.letterworks.chains;

/** A mistake in what was asked. The message names the cause and the remedy, and is fit to show to the user. */
public final class ChainException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public ChainException(String message) {
        super(message);
    }
}
