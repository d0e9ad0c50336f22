package org.letterworks.printkit;

/** A PNG or JPEG picture of card size, upright and opaque. {@link PictureReader} makes one from an upload. */
public final class Picture {

    private final byte[] bytes;
    private final int width;
    private final int height;

    /** Restores a picture from what {@link #bytes}, {@link #width} and {@link #height} gave. */
    public Picture(byte[] bytes, int width, int height) {
        this.bytes = bytes.clone();
        this.width = width;
        this.height = height;
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    public String mediaType() {
        return PictureReader.isPng(bytes) ? "image/png" : "image/jpeg";
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }
}
