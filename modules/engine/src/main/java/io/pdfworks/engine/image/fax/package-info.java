/** The fax codings of ITU-T T.4 (Group 3) and T.6 (Group 4). */
@NullMarked
package io.pdfworks.engine.image.fax;

import org.jspecify.annotations.NullMarked;
