/** What the readers share: building prose, and carrying it out of a sandbox. */
@NullMarked
package io.pdfworks.converters.reading;

import org.jspecify.annotations.NullMarked;
