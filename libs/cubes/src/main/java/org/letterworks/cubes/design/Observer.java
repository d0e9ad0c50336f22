package org.letterworks.cubes.design;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Follows a design as it runs. It is only ever called on the thread that asked for the design. */
public interface Observer {
    Observer NONE = cancelledBy(() -> false);

    static Observer cancelledBy(BooleanSupplier cancelled) {
        return cancelled::getAsBoolean;
    }

    /** Asked several times a second. Once it is true, the design ends with the best so far. */
    boolean isCancelled();

    /** The share of the time or of the steps that is used, whichever is greater. */
    default void progressed(double share) {}

    /** There are better cubes that keep every constraint. Getting them costs a pass over the words. */
    default void improved(Supplier<Design> best) {}
}
