@NullMarked
package io.pdfworks.jobs.batch;

import org.jspecify.annotations.NullMarked;
