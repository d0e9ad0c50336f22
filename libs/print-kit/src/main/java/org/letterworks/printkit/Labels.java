package org.letterworks.printkit;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;

/** The kit's own words, in one language. */
final class Labels {

    private final Locale locale;
    private final ResourceBundle bundle;

    Labels(String language) {
        locale = Locale.forLanguageTag(language);
        bundle = ResourceBundle.getBundle(
                "org.letterworks.printkit.labels",
                locale,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    }

    String get(String key, Object... values) {
        return new MessageFormat(bundle.getString(key), locale).format(values);
    }
}
