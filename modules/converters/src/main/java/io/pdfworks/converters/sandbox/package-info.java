/**
 * Runs converters in child processes that see nothing but their job. See docs/security/sandbox.md.
 */
@NullMarked
package io.pdfworks.converters.sandbox;

import org.jspecify.annotations.NullMarked;
