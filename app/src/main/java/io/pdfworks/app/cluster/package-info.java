@NullMarked
package io.pdfworks.app.cluster;

import org.jspecify.annotations.NullMarked;
