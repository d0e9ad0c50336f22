package org.letterworks.printkit;

/** What one side of a cube bears. */
public sealed interface Face {

    /** One letter or several, in lower case. */
    record Letters(String text) implements Face {
        public Letters {
            if (text.isBlank()) {
                throw new IllegalArgumentException("A face of letters needs a letter; use BLANK for an empty face.");
            }
        }
    }

    /** A face that spells nothing. */
    enum Spare implements Face {
        BLANK,
        PICTURE
    }
}
