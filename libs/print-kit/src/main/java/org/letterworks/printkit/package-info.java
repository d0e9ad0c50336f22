/** The printable kit: cube nets, stickers, word cards, an answer key and a tray, drawn as PDF or SVG. */
@NullMarked
package org.letterworks.printkit;

import org.jspecify.annotations.NullMarked;
