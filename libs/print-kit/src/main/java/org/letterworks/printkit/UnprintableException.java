package org.letterworks.printkit;

/** The kit cannot be printed as asked. The message names the cause and the remedy. */
public final class UnprintableException extends RuntimeException {

    private static final long serialVersionUID = 1L;

    UnprintableException(String message) {
        super(message);
    }
}
