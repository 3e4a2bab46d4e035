/** Chains tools. Each step is an ordinary run, whose answer is held in memory for the next. */
@NullMarked
package io.pdfworks.engine.tools.pipeline;

import org.jspecify.annotations.NullMarked;
