/** What the writers of Word, Excel and PowerPoint files share. */
@NullMarked
package io.pdfworks.converters.ooxml;

import org.jspecify.annotations.NullMarked;
