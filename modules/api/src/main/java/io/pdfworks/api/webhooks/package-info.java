@NullMarked
package io.pdfworks.api.webhooks;

import org.jspecify.annotations.NullMarked;
