/**
 * The operator's dashboard. It reads every module's tables, but never a file's name or content, and
 * changes things only through the modules.
 */
@NullMarked
package io.pdfworks.admin;

import org.jspecify.annotations.NullMarked;
