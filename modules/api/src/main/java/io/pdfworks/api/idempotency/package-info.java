@NullMarked
package io.pdfworks.api.idempotency;

import org.jspecify.annotations.NullMarked;
