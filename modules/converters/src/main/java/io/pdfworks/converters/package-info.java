/** The engine's facilities on a server. Whatever parses a user's file here does so in a sandbox. */
@NullMarked
package io.pdfworks.converters;

import org.jspecify.annotations.NullMarked;
