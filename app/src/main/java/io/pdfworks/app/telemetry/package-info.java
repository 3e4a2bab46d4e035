@NullMarked
package io.pdfworks.app.telemetry;

import org.jspecify.annotations.NullMarked;
