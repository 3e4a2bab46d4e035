/**
 * The second opinion on a JVM, from PDFBox's own parser, stripper and renderer. This is a host's
 * work: it needs AWT, shares no code with the engine's reading, and is never compiled to
 * WebAssembly.
 */
@NullMarked
package io.pdfworks.engine.jvm;

import org.jspecify.annotations.NullMarked;
