/** What the server tools ask of their host: one interface for each program or library. */
@NullMarked
package io.pdfworks.engine.facilities;

import org.jspecify.annotations.NullMarked;
