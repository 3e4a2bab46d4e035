/** LibreOffice, kept warm in a sandbox, and what must be known of a file before it sees one. */
@NullMarked
package io.pdfworks.converters.office;

import org.jspecify.annotations.NullMarked;
