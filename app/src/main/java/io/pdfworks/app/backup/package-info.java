@NullMarked
package io.pdfworks.app.backup;

import org.jspecify.annotations.NullMarked;
