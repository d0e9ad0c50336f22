package org.letterworks.printkit;

/** An upload cannot be used as a picture. The message names the cause and the remedy. */
public final class BadPictureException extends RuntimeException {

    private static final long serialVersionUID = 1L;

    BadPictureException(String message) {
        super(message);
    }

    BadPictureException(String message, Throwable cause) {
        super(message, cause);
    }
}
